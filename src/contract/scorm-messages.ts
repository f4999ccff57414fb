import { z } from 'zod';
import { mark } from './scorm-saves.ts';
import type { ScormLaunch } from './scorm.ts';

// What the application and the player in its frame tell each other.

export type Move = { to: 'previous' | 'continue' } | { to: 'choice' | 'jump'; index: number };

export type PlayerCommand =
  | { type: 'start'; launch: ScormLaunch }
  | { type: 'move'; move: Move }
  /** For a course that reports nothing: the learner says that they are done. */
  | { type: 'confirm' }
  | { type: 'close' };

const view = z.object({
  current: z.int().nullable(),
  outcome: mark,
  /** For each item of the course. `mark` is null until it has been opened. */
  items: z.array(
    z.object({ mayChoose: z.boolean(), isHidden: z.boolean(), mark: mark.nullable() }),
  ),
  /** A course can hide a button, when it has its own. */
  previous: z.enum(['open', 'closed', 'hidden']),
  continue: z.enum(['open', 'closed', 'hidden']),
  mayConfirm: z.boolean(),
  /** The current item is meant to report, and never has. */
  isSilent: z.boolean(),
  /** The current item has said that it is over. */
  hasEnded: z.boolean(),
});
export type PlayerView = z.output<typeof view>;

const saving = z.object({
  state: z.enum(['saved', 'saving', 'retrying', 'stopped']),
  /** The code of the problem that stopped it. */
  problem: z.string().optional(),
  /** The attempt has met the card's rule. */
  isEarned: z.boolean(),
});
export type SavingState = z.output<typeof saving>;

/** A course can send these too, so they are only ever shown. */
export const playerNews = z.discriminatedUnion('type', [
  z.object({ type: z.enum(['ready', 'activity', 'refused', 'closed']) }),
  z.object({ type: z.literal('view'), view }),
  z.object({ type: z.literal('saving'), saving }),
]);
export type PlayerNews = z.output<typeof playerNews>;
