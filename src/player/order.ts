import type { ScormCourse } from '#contract/scorm-course.ts';
import type { Move, PlayerView } from '#contract/scorm-messages.ts';
import type { Mark } from '#rules/scorm/results.ts';
import type { Engine } from './engines.ts';
import type { Snapshot } from './snapshot.ts';

/** Where a request leads. */
export interface Step {
  /** Null leaves no item open. */
  index: number | null;
  /** The item starts with clean data. */
  isFresh: boolean;
  /** The course has ended itself. */
  isEnd?: boolean;
  sequencing: string | null;
}

export type Request = Move | { to: 'exit' | 'exitAll' | 'abandon' | 'abandonAll' };

export interface Survey extends Pick<PlayerView, 'previous' | 'continue'> {
  outcome: Mark;
  items: { mayChoose: boolean; isHidden: boolean }[];
}

/** Decides which item may follow which, and what the items' results add up to. None of its functions changes anything. */
export interface Order {
  begin(snapshot: Snapshot): Step;
  /** Undefined if the request is refused. */
  follow(snapshot: Snapshot, request: Request): Step | undefined;
  survey(snapshot: Snapshot): Survey;
  /** For the current item. */
  newEngine(snapshot: Snapshot): Engine;
}

/** The places of the items that have something to open. */
export const playableIn = ({ items }: Pick<ScormCourse, 'items'>) =>
  items.flatMap(({ launch }, index) => (launch ? [index] : []));
