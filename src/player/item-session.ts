import type { ScormItem } from '#contract/scorm-course.ts';
import type { ScormLaunch } from '#contract/scorm.ts';
import { keepEarned, markOf } from '#rules/scorm/results.ts';
import { secondsIn } from '#rules/scorm/times.ts';
import { launchValues, names, withoutValues, withValue } from './data-model.ts';
import type { Engine } from './engines.ts';
import { createApi } from './run-time.ts';
import type { Item } from './snapshot.ts';
import type { Call } from './trace.ts';

interface Listeners {
  newEngine(): Engine;
  onCall(call: Call): void;
  onChange(item: Item): void;
  onCommit(): void;
  onFinish(request: string): void;
  /** Whether it is the player that is closing the item. */
  isClosing(): boolean;
}

/** A longer silence is someone who has walked away. */
const longestPauseSeconds = 15 * 60;
const longestSessionSeconds = 24 * 3600;

/** One item for as long as it is on the screen: its API, and the state that its calls add up to. */
export function openItem(launch: ScormLaunch, asked: ScormItem, start: Item, listeners: Listeners) {
  const { version } = launch.course;
  const { exit, sessionTime } = names[version];
  let item = start;
  /** What had been earned when the course last committed. A status that it corrects in the same breath earns nothing. */
  let earned = start.mark;
  let time = { before: start.seconds, measured: 0, at: Date.now() };
  let [hasBegun, isRunning] = [false, false];

  function change(next: Item) {
    const now = Date.now();
    const pause = Math.min(longestPauseSeconds, Math.max(0, now - time.at) / 1000);
    time = { ...time, measured: time.measured + pause, at: now };
    // The course's own figure stands where it gives one.
    const reported = hasBegun ? secondsIn(next.values[sessionTime]) : undefined;
    const seconds = Math.round(
      time.before + Math.min(longestSessionSeconds, reported || time.measured),
    );
    const mark =
      launch.mode === 'review' ? earned : keepEarned(earned, markOf(version, next.values, asked));
    item = { ...next, seconds, mark };
    listeners.onChange(item);
  }

  const api = createApi(version, {
    objectives: asked.objectives,
    item: () => item,
    newEngine: () => listeners.newEngine(),
    launchValues: () => launchValues(launch, asked, item),
    onCall: (call) => listeners.onCall(call),

    onInitialize() {
      if (hasBegun) time = { before: item.seconds, measured: 0, at: Date.now() };
      [isRunning, hasBegun] = [true, true];
      const cleared = withoutValues(item, (element) => element === exit || element === sessionTime);
      change({ ...cleared, hasConnected: true, hasEnded: false });
    },

    onSet(element, value) {
      const next = withValue(item, element, value);
      if (next !== item) change(next);
    },

    onCommit() {
      earned = item.mark;
      listeners.onCommit();
    },

    onFinish(request) {
      isRunning = false;
      change({ ...item, hasEnded: !listeners.isClosing() });
      earned = item.mark;
      listeners.onFinish(request);
    },
  });

  return {
    api,
    hasBegun: () => hasBegun,
    isRunning: () => isRunning,
    /** Counts the time since its last call. */
    close() {
      if (isRunning || !hasBegun) change(item);
    },
  };
}

export type ItemSession = ReturnType<typeof openItem>;
