import type { Move, PlayerNews, SavingState } from '#contract/scorm-messages.ts';
import type { ScormLaunch } from '#contract/scorm.ts';
import { withoutValues } from './data-model.ts';
import { openItem, type ItemSession } from './item-session.ts';
import { listedOrder } from './listed-order.ts';
import { playableIn, type Request, type Step, type Survey } from './order.ts';
import { apiNames } from './run-time.ts';
import { createSaver, type Post } from './saver.ts';
import { sequencedOrder } from './sequenced-order.ts';
import { newItem, nextRound, snapshotOf, withItem, type Item, type Snapshot } from './snapshot.ts';
import type { Stash } from './stash.ts';
import { createTrace } from './trace.ts';
import { isConfirmable, viewOf } from './view.ts';

/** Where an item's pages run. */
export interface Stage {
  show(item: { url: string; title: string; apiName: string; api: object }): void;
  /** Unloads the item, which may still call its API meanwhile. */
  clear(): Promise<void>;
  /** Gives the item an event that the browser is about to skip. */
  announce(type: 'beforeunload' | 'pagehide' | 'unload'): void;
}

interface Surroundings {
  stage: Stage;
  post: Post;
  stash?: Stash;
  tell: (news: PlayerNews) => void;
}

/** The stored attempt, with any work that this browser did after the last save that arrived. */
function recovered(stored: Snapshot, { writer }: ScormLaunch, stash: Stash | undefined): Snapshot {
  const kept = stash?.read();
  const [visit = 0, number = 0] = writer?.stored ?? [];
  if (!kept || (kept.visit - visit || kept.number - number) <= 0) return stored;
  return { ...kept.snapshot, items: { ...stored.items, ...kept.snapshot.items } };
}

function requestIn(text: string, { course }: ScormLaunch): Request | 'suspendAll' | undefined {
  const [, id, to = ''] = /^(?:\{target=(.*)\})?_?(\w*)$/.exec(text) ?? [];
  const index = course.items.findIndex((item) => item.id === id);
  if (to === 'choice' || to === 'jump') return { to, index };
  const plain = ['previous', 'continue', 'exit', 'exitAll', 'abandon', 'abandonAll'] as const;
  const known = plain.find((name) => name === to);
  return known ? { to: known } : to === 'suspendAll' ? to : undefined;
}

/** What can change which items are open, or the result. */
const standingOf = ({ mark, hasConnected, hasEnded, values }: Item) =>
  JSON.stringify([
    mark,
    hasConnected,
    hasEnded,
    Object.entries(values).filter(([name]) => /status|scaled/.test(name)),
  ]);

/** One sitting at a course, from its launch until it is closed. */
export async function startVisit(launch: ScormLaunch, { stage, post, stash, tell }: Surroundings) {
  const { course, writer, mode } = launch;
  const order = await (course.sequencing && mode !== 'review'
    ? sequencedOrder(course, course.sequencing)
    : listedOrder(launch));
  const stored = snapshotOf(launch.state);
  const trace = createTrace();
  const onState = (saving: SavingState) => tell({ type: 'saving', saving });
  const saver = writer && createSaver({ writer, stored, trace, post, stash, onState });

  let snapshot = recovered(stored, launch, stash);
  let session: ItemSession | undefined;
  let survey: Survey | undefined;
  let isClosing = false;
  let isPageClosing = false;
  let isGone = false;
  let isDue = false;
  let queue = Promise.resolve();

  /** Works out the result, and tells the application and the server. */
  function publish(isCommit = false) {
    isDue = false;
    const isRunning = !isGone && session?.isRunning() === true;
    if (isRunning !== snapshot.isRunning) snapshot = { ...snapshot, isRunning };
    if (!survey) {
      survey = order.survey(snapshot);
      if (mode !== 'review') snapshot = { ...snapshot, outcome: survey.outcome };
      tell({ type: 'view', view: viewOf(launch, snapshot, survey, session?.hasBegun() === true) });
    }
    saver?.update(snapshot, isCommit);
  }

  /** A course sets many values in a row, and only the last state of them matters. */
  function publishSoon(isCommit = false) {
    if (isDue && !isCommit) return;
    isDue = true;
    setTimeout(() => publish(isCommit));
  }

  function saveNow() {
    publish();
    saver?.saveNow();
  }

  const commit = () => (isPageClosing ? saveNow() : publishSoon(true));

  function open(index: number, item: Item) {
    const asked = course.items[index];
    if (!asked?.launch) return;
    let standing = standingOf(item);
    const opened: ItemSession = openItem(launch, asked, item, {
      newEngine: () => order.newEngine(snapshot),
      isClosing: () => isClosing || isPageClosing,
      onCall: (call) => trace.add(index, call),
      onCommit: commit,
      onChange(changed) {
        // A window that an earlier item opened may still be calling.
        if (session !== opened) return;
        snapshot = withItem(snapshot, index, changed);
        if (standing !== (standing = standingOf(changed))) survey = undefined;
        publishSoon();
      },
      onFinish(text) {
        commit();
        const request = isClosing || isPageClosing ? undefined : requestIn(text, launch);
        if (request) setTimeout(() => void (request === 'suspendAll' ? close() : go(request)));
      },
    });
    session = opened;
    trace.add(index, { name: 'Opened', value: asked.launch });
    const url = new URL(asked.launch, launch.filesUrl).href;
    stage.show({ url, title: asked.title, apiName: apiNames[course.version], api: opened.api });
  }

  function take({ index, isFresh, sequencing }: Step) {
    snapshot = { ...snapshot, sequencing: sequencing ?? snapshot.sequencing, current: index };
    if (index !== null) {
      const before = snapshot.items[index];
      const item = before && isFresh ? nextRound(before) : (before ?? newItem);
      snapshot = withItem(snapshot, index, item);
      open(index, item);
    }
    survey = undefined;
    publish(true);
  }

  async function closeItem() {
    isClosing = true;
    await stage.clear();
    session?.close();
    session = undefined;
    isClosing = false;
  }

  async function finish() {
    await closeItem();
    trace.add(null, { name: 'Closed' });
    publish(true);
    await saver?.settled();
    saver?.saveNow();
    tell({ type: 'closed' });
  }

  async function follow(request: Request) {
    const from = snapshot.current;
    // The item's last words, as it unloads, can change where the request leads.
    await closeItem();
    const step = order.follow(snapshot, request);
    trace.add(from, { name: step ? 'Moved' : 'Refused', value: request.to });
    if (!step) {
      tell({ type: 'refused' });
      return take(order.begin(snapshot));
    }
    const left = snapshot.items[from ?? -1];
    // Shared data now belongs to the sequencer, where a later item may change it.
    if (from !== null && left)
      snapshot = withItem(
        snapshot,
        from,
        withoutValues(left, (name) => name.startsWith('adl.')),
      );
    take(step);
    if (step.isEnd) await finish();
  }

  const inTurn = (work: () => Promise<void>) => (queue = queue.then(work, work));
  const go = (request: Request) => inTurn(() => follow(request));
  const close = () => inTurn(finish);

  take(order.begin(snapshot));

  return {
    move: (move: Move) => go(move),
    close,
    saveNow,

    confirm() {
      if (!isConfirmable(launch, snapshot)) return;
      void inTurn(async () => {
        await closeItem();
        for (const index of playableIn(launch.course)) {
          const item = snapshot.items[index] ?? newItem;
          const mark = { ...item.mark, completion: 'completed', percent: 100 } as const;
          snapshot = withItem(snapshot, index, { ...item, mark });
        }
        survey = undefined;
        await finish();
      });
    },

    /** The page is asked whether it may close, and may yet stay. */
    expectToClose() {
      isPageClosing = true;
      setTimeout(() => (isPageClosing = false), 2000);
    },

    closeAtOnce() {
      isPageClosing = true;
      for (const type of ['beforeunload', 'pagehide', 'unload'] as const)
        if (session?.isRunning()) stage.announce(type);
      session?.close();
      isGone = true;
      saveNow();
    },
  };
}

export type Visit = Awaited<ReturnType<typeof startVisit>>;
