import type { PlayerView } from '#contract/scorm-messages.ts';
import type { ScormLaunch } from '#contract/scorm.ts';
import { playableIn, type Survey } from './order.ts';
import type { Snapshot } from './snapshot.ts';

/** A course that reports nothing is finished on the learner's word, once all of it has been opened. */
export const isConfirmable = (launch: ScormLaunch, { items }: Snapshot) =>
  !launch.course.items.some(({ isSco }) => isSco) &&
  playableIn(launch.course).every((index) => items[index]);

/** What the application shows around the course. `hasBegun` is said of the item that is open. */
export function viewOf(
  launch: ScormLaunch,
  snapshot: Snapshot,
  survey: Survey,
  hasBegun: boolean,
): PlayerView {
  const { current, outcome, items } = snapshot;
  const open = items[current ?? -1];
  return {
    ...survey,
    current,
    outcome,
    items: survey.items.map((item, index) => ({ ...item, mark: items[index]?.mark ?? null })),
    isSilent: launch.course.items[current ?? -1]?.isSco === true && !open?.hasConnected,
    hasEnded: open?.hasEnded === true && hasBegun,
    mayConfirm:
      launch.mode !== 'review' &&
      outcome.completion !== 'completed' &&
      isConfirmable(launch, snapshot),
  };
}
