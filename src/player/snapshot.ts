import type { AttemptState, ScormSave } from '#contract/scorm-saves.ts';
import { noMark } from '#rules/scorm/results.ts';
import { spliceFrom } from '#rules/scorm/splice.ts';

export type Item = Omit<AttemptState['items'][number], 'index'>;

/** An attempt at one moment. It is never changed in place, so what is the same object has not changed. */
export interface Snapshot extends Omit<AttemptState, 'items'> {
  items: Readonly<Record<number, Item | undefined>>;
  isRunning?: boolean;
}

export const newItem: Item = {
  round: 1,
  values: {},
  answers: {},
  suspendData: '',
  hasConnected: false,
  hasEnded: false,
  mark: noMark,
  seconds: 0,
};

/** Clean data, with what the item has earned and the time that it has taken. */
export const nextRound = (item: Item): Item => ({
  ...item,
  round: item.round + 1,
  values: {},
  answers: {},
  suspendData: '',
  hasEnded: false,
});

export const snapshotOf = (state: AttemptState): Snapshot => ({
  ...state,
  items: Object.fromEntries(state.items.map(({ index, ...item }) => [index, item])),
});

export const withItem = (snapshot: Snapshot, index: number, item: Item): Snapshot => ({
  ...snapshot,
  items: { ...snapshot.items, [index]: item },
});

export const changedItems = (bases: readonly Snapshot[], { items }: Snapshot) =>
  Object.entries(items).flatMap(([key, item]) => {
    const index = Number(key);
    return item && bases.some((base) => base.items[index] !== item) ? [{ index, item }] : [];
  });

/** Shorter data is sent whole, which spares the server a read. */
const splicedFrom = 8000;

/** What makes `now` of whichever of the bases the server has. */
export function changesFrom(bases: readonly Snapshot[], now: Snapshot) {
  const items = changedItems(bases, now).map(({ index, item }): ScormSave['items'][number] => {
    const { answers, suspendData, ...state } = item;
    const before = bases.map((base) => base.items[index] ?? newItem);
    const earlier = before.map((each) => each.suspendData);
    return {
      index,
      state,
      answers: Object.fromEntries(
        Object.entries(answers).filter(([position, fields]) =>
          before.some((each) => each.answers[position] !== fields),
        ),
      ),
      suspendData: earlier.every((each) => each === suspendData)
        ? undefined
        : spliceFrom(suspendData.length < splicedFrom ? [''] : earlier, suspendData),
    };
  });
  const isSequenced = bases.some(({ sequencing }) => sequencing !== now.sequencing);
  return {
    items,
    current: now.current,
    outcome: now.outcome,
    isRunning: now.isRunning,
    seconds: Object.values(now.items).reduce((sum, item) => sum + (item?.seconds ?? 0), 0),
    sequencing: isSequenced ? (now.sequencing ?? undefined) : undefined,
  };
}
