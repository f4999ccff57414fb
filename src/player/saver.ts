import type { SavingState } from '#contract/scorm-messages.ts';
import type { ScormSave } from '#contract/scorm-saves.ts';
import type { ScormLaunch } from '#contract/scorm.ts';
import { changedItems, changesFrom, type Snapshot } from './snapshot.ts';
import type { Stash } from './stash.ts';
import type { Trace } from './trace.ts';

/** With `isClosing`, it sends in a way that outlasts the page, or returns nothing if the save is too large for that. */
export type Post = (
  url: string,
  save: ScormSave,
  isClosing: boolean,
) => Promise<Response> | undefined;

interface Options {
  writer: NonNullable<ScormLaunch['writer']>;
  stored: Snapshot;
  trace: Trace;
  post: Post;
  stash: Stash | undefined;
  onState: (state: SavingState) => void;
}

const gatherMs = 500;
const longestWaitMs = 20_000;

/** The fields of our own answers. A proxy's page has none, and is tried again. */
async function answerIn(response: Response) {
  const body: unknown = await response.json();
  const fields = new Map<string, unknown>(Object.entries(body ?? {}));
  if (response.ok && fields.has('isEarned')) return { isEarned: fields.get('isEarned') === true };
  if (response.status < 500 && fields.has('code')) return { problem: String(fields.get('code')) };
  throw new Error(`The server answered ${response.status}.`);
}

/** Brings the server up to date with each snapshot that it is given, however the connection behaves. */
export function createSaver({ writer, stored, trace, post, stash, onState }: Options) {
  /** The last save that was answered, and all that have been sent since. */
  let bases = [{ number: 0, snapshot: stored }];
  let latest = stored;
  let rushed: Snapshot | undefined;
  let [number, underWay, failures] = [0, 0, 0];
  let status: SavingState = { state: 'saved', isEarned: false };
  let timer: ReturnType<typeof setTimeout> | undefined;
  let waiting: (() => void)[] = [];

  const snapshots = () => bases.map(({ snapshot }) => snapshot);
  const isSaved = () => bases.every(({ snapshot }) => snapshot === latest);

  function report(changes: Partial<SavingState> = {}) {
    const going = isSaved() ? 'saved' : failures > 0 ? 'retrying' : 'saving';
    const before = status;
    status = { ...status, state: status.state === 'stopped' ? 'stopped' : going, ...changes };
    if (before.state !== status.state || before.isEarned !== status.isEarned) onState(status);
    if (status.state === 'saving') return;
    for (const resolve of waiting) resolve();
    waiting = [];
  }

  function keep() {
    const changed = changedItems(snapshots(), latest).map(
      ({ index, item }) => [index, item] as const,
    );
    const snapshot = { ...latest, items: Object.fromEntries(changed) };
    const isSent = bases.at(-1)?.snapshot === latest;
    stash?.write({ visit: writer.visit, number: isSent ? number : number + 1, snapshot });
  }

  function schedule(ms: number) {
    clearTimeout(timer);
    timer = setTimeout(() => {
      timer = undefined;
      if (underWay === 0) send(false);
    }, ms);
  }

  async function follow(sending: Promise<Response>, sent: ScormSave, snapshot: Snapshot) {
    underWay += 1;
    const answer = await sending.then(answerIn).catch(() => undefined);
    underWay -= 1;
    failures = answer ? 0 : failures + 1;
    if (answer?.problem) report({ state: 'stopped', problem: answer.problem });
    else if (answer && sent.number >= (bases[0]?.number ?? 0)) {
      bases = [
        { number: sent.number, snapshot },
        ...bases.filter((each) => each.number > sent.number),
      ];
      trace.forget(sent.calls);
    }
    report({ isEarned: status.isEarned || answer?.isEarned === true });

    if (isSaved()) return stash?.clear();
    if (failures > 0 || status.state === 'stopped') keep();
    schedule(answer ? gatherMs : Math.min(longestWaitMs, 500 * 2 ** failures));
  }

  function send(isClosing: boolean) {
    if (isSaved() || status.state === 'stopped') return;
    const { token, saveUrl } = writer;
    const save = {
      ...changesFrom(snapshots(), latest),
      token,
      number: ++number,
      calls: trace.unsent(),
    };
    let sending = post(saveUrl, save, isClosing);
    if (!sending) {
      // The result at least must arrive. The rest goes in the usual way if the page lasts, and else waits in the stash.
      const items = save.items.map(({ index, state }) => ({ index, state, answers: {} }));
      void post(saveUrl, { ...save, items, calls: [], sequencing: undefined }, true)?.catch(
        () => {},
      );
      save.number = ++number;
      sending = post(saveUrl, save, false);
    }
    // Trying the same snapshot again adds no base.
    bases = bases.filter(({ snapshot }, index) => index === 0 || snapshot !== latest);
    bases.push({ number, snapshot: latest });
    if (sending) void follow(sending, save, latest);
  }

  return {
    /** Saves soon, or with `isCommit` as soon as the course has finished speaking. */
    update(snapshot: Snapshot, isCommit = false) {
      latest = snapshot;
      report();
      if (failures === 0 && (isCommit || !timer)) schedule(isCommit ? 0 : gatherMs);
    },

    /** For when the page may be about to close. */
    saveNow() {
      if (isSaved() || (underWay > 0 && rushed === latest)) return;
      rushed = latest;
      send(true);
      keep();
    },

    /** Ends once all is saved, or trying has failed. */
    settled: () =>
      new Promise<void>((resolve) => {
        waiting.push(resolve);
        report();
      }),
  };
}
