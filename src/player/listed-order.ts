import type { ScormLaunch } from '#contract/scorm.ts';
import { meetsPrerequisites } from '#rules/scorm/prerequisites.ts';
import { isDone, noMark, rollUp } from '#rules/scorm/results.ts';
import { isOver } from './data-model.ts';
import { loadEngine } from './engines.ts';
import { playableIn, type Order, type Step } from './order.ts';
import type { Snapshot } from './snapshot.ts';

/** Items in the manifest's order, each open unless it has prerequisites. It serves SCORM 1.2, 2004 without sequencing, and any review. */
export async function listedOrder({ course, mode }: ScormLaunch): Promise<Order> {
  const { items, version } = course;
  const newEngine = await loadEngine(version);
  const playable = playableIn(course);
  const reporting = playable.filter((index) => items[index]?.isSco);
  const indexById = new Map(items.map(({ id }, index) => [id, index]));

  function isOpen(snapshot: Snapshot, index: number) {
    const { launch, prerequisites = '' } = items[index] ?? {};
    if (!launch || mode === 'review' || prerequisites === '') return Boolean(launch);
    return meetsPrerequisites(prerequisites, (id) => {
      const other = indexById.get(id) ?? -1;
      const state = snapshot.items[other];
      if (items[other]?.isSco) return state?.mark ?? noMark;
      // What reports nothing is done once it has been opened.
      return items[other]?.launch && !state ? noMark : undefined;
    });
  }

  function stepTo(snapshot: Snapshot, index: number | undefined): Step | undefined {
    if (index === undefined || !isOpen(snapshot, index)) return undefined;
    const item = snapshot.items[index];
    // SCORM 1.2 keeps an item's data for ever.
    const isFresh =
      version === '2004' && mode !== 'review' && item !== undefined && isOver(version, item);
    return { index, isFresh, sequencing: null };
  }

  const beside = ({ current }: Snapshot, to: 'previous' | 'continue') =>
    to === 'previous'
      ? playable.findLast((index) => index < (current ?? 0))
      : playable.find((index) => index > (current ?? -1));

  const nowhere: Step = { index: null, isFresh: false, sequencing: null };

  return {
    newEngine,

    begin(snapshot) {
      const last = snapshot.items[snapshot.current ?? -1];
      const isLeft = (index: number) => !isDone(snapshot.items[index]?.mark ?? noMark);
      const next = reporting.find((index) => isLeft(index) && isOpen(snapshot, index));
      const resumed = last && !(last.hasEnded && isDone(last.mark)) ? snapshot.current : null;
      const wanted = mode === 'review' || !last ? undefined : (resumed ?? next);
      const first = playable.find((index) => isOpen(snapshot, index));
      return stepTo(snapshot, wanted) ?? stepTo(snapshot, first) ?? nowhere;
    },

    follow(snapshot, request) {
      if ('index' in request) return stepTo(snapshot, request.index);
      if (request.to === 'previous' || request.to === 'continue') {
        const index = beside(snapshot, request.to);
        if (index !== undefined || request.to === 'previous') return stepTo(snapshot, index);
      }
      const leavesOthers = playable.length > 1 && ['exit', 'abandon'].includes(request.to);
      return { ...nowhere, isEnd: !leavesOthers };
    },

    survey(snapshot) {
      const counted = reporting.length > 0 ? reporting : playable;
      const stateOf = (to: 'previous' | 'continue') =>
        playable.length === 1
          ? 'hidden'
          : stepTo(snapshot, beside(snapshot, to))
            ? 'open'
            : 'closed';
      return {
        outcome: rollUp(counted.map((index) => snapshot.items[index]?.mark ?? noMark)),
        previous: stateOf('previous'),
        continue: stateOf('continue'),
        items: items.map(({ isVisible }, index) => ({
          mayChoose: isOpen(snapshot, index),
          isHidden: !isVisible,
        })),
      };
    },
  };
}
