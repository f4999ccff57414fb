import { itemsOf } from './outlines.ts';

interface Item {
  card: { id: number };
  isOptional: boolean;
  state: 'not_started' | 'in_progress' | 'completed' | 'to_retake';
  lock: object | null;
}

interface Outline<Own extends Item> {
  id: number;
  isMet: boolean;
  gated: 'before' | 'after' | null;
  sections: { items: Own[] }[];
}

export interface Step<Own extends Item> {
  item: Own;
  /** Its own, or that of something that it is inside. */
  lock: Own['lock'] | null;
  /** The courses, pathways and journeys on the way down to it. */
  within: Own[];
  /** Opening it would get the person further. */
  isPending: boolean;
  /** It is required, and so is all that it is inside. */
  isRequired: boolean;
}

/** All that can be played in an outline and in those inside it, in order. A card that is there twice is one step. */
export function stepsOf<Own extends Item>(plan: { root: Outline<Own>; nested: Outline<Own>[] }) {
  const nested = new Map(plan.nested.map((outline) => [outline.id, outline]));
  const steps = new Map<number, Step<Own>>();
  // An outline can be reached by many ways, and walking each of them would never end.
  const walked = new Set<string>();

  function add(step: Step<Own>) {
    const { id } = step.item.card;
    const known = steps.get(id);
    if (known?.lock && !step.lock) steps.delete(id);
    if (!known || !steps.has(id)) steps.set(id, step);
    else if (!step.lock)
      steps.set(id, {
        item: known.item.state === 'completed' ? step.item : known.item,
        lock: null,
        within: [...known.within, ...step.within],
        isPending: known.isPending || step.isPending,
        isRequired: known.isRequired || step.isRequired,
      });
  }

  function walk(outline: Outline<Own>, within: Own[], outerLock: Own['lock'] | null) {
    const isInsideCompleted = within.some(({ state }) => state === 'completed');
    // Its items were all completed elsewhere, and it has only to be started.
    const isOnlyUnstarted = within.length > 0 && outline.isMet && !outline.gated;
    for (const item of itemsOf(outline)) {
      const lock = outerLock ?? item.lock;
      const inner = item.state === 'to_retake' ? undefined : nested.get(item.card.id);
      const way = [...within, item];
      const key = `${item.card.id} ${lock === null}`;
      const step = {
        item,
        lock,
        within,
        isPending: !isInsideCompleted && (item.state !== 'completed' || isOnlyUnstarted),
        isRequired: way.every(({ isOptional }) => !isOptional),
      };
      // An outline is a step itself only while its gates are pending.
      if (!inner || inner.gated === 'before') add(step);
      if (inner && !walked.has(key)) {
        walked.add(key);
        walk(inner, way, lock);
      }
      if (inner?.gated === 'after') add(step);
    }
  }

  walk(plan.root, [], null);
  return [...steps.values()];
}

/** Where to carry on: at the step that was opened last, or after it, or else at whatever was passed over. */
export function resumeAt<Own extends Item>(steps: Step<Own>[], lastOpenedId: number | null) {
  const isOpen = ({ isPending, lock }: Step<Own>) => isPending && !lock;
  const place = steps.findIndex(({ item }) => item.card.id === lastOpenedId);
  return (
    steps.slice(Math.max(place, 0)).find(isOpen) ??
    steps.find((step) => isOpen(step) && step.isRequired)
  );
}
