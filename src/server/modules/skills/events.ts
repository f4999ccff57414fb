import { defineEvent } from '#platform/events.ts';

/** Whatever names `fromId` must name `intoId` instead, in the same transaction. A row may already exist for both. */
export const skillsMerged = defineEvent<{ fromId: number; intoId: number }>('skills.merged');

/**
 * Published before a level's row goes. Whatever is at `level` must move to `intoLevel`, in the same transaction.
 * Higher levels are then renumbered, which a column follows by referring to `proficiency_levels on update cascade`.
 */
export const levelRemoved = defineEvent<{ level: number; intoLevel: number }>(
  'skills.level-removed',
);

/** For levels in stored JSON, which no foreign key reaches. What was at level `k` is now at `newLevels[k - 1]`. */
export const levelsRenumbered = defineEvent<{ newLevels: number[] }>('skills.levels-renumbered');

/** The skill has been retired or restored. */
export const retirementChanged = defineEvent<{ skillId: number }>('skills.retirement-changed');

/** These people have new evidence, so their levels may have risen or fallen. Imported history does not publish it. */
export const evidenceRecorded = defineEvent<{ personIds: number[] }>('skills.evidence-recorded');
