import type { Context } from '#platform/context.ts';
import { isAnyOf } from '#platform/db/sql.ts';
import { invalidField } from '#platform/problem.ts';
import { middleLevel } from '#rules/skill-level.ts';
import type { SkillLevel } from './tables.ts';

export const listLevels = (ctx: Context) =>
  ctx.db.selectFrom('proficiencyLevels').selectAll().orderBy('level').execute();

/** The level that a requirement means when it names none. */
export const defaultLevel = async (ctx: Context) => middleLevel((await listLevels(ctx)).length);

/** Refuses, as an error of this field, a skill that does not exist, or one that is retired and not among those already `kept`. */
export async function checkSkills(
  ctx: Context,
  field: string,
  ids: readonly number[],
  kept: readonly number[] = [],
): Promise<void> {
  if (ids.length === 0) return;
  const known = await ctx.db
    .selectFrom('skills')
    .select(['id', 'name', 'retiredAt', 'mergedInto'])
    .where(isAnyOf('id', ids))
    // In a transaction, this keeps the skills from being merged before it ends.
    .forKeyShare()
    .execute();
  if (known.length < ids.length) throw invalidField(field, 'unknownItem');
  for (const { id, name, retiredAt, mergedInto } of known) {
    if (mergedInto) throw invalidField(field, 'skillMerged', { name });
    if (retiredAt && !kept.includes(id)) throw invalidField(field, 'skillRetired', { name });
  }
}

/** As `checkSkills`, and refuses a level that is not in the organisation's list. */
export async function checkSkillLevels(
  ctx: Context,
  field: string,
  skills: readonly SkillLevel[],
  kept?: readonly number[],
): Promise<void> {
  if (skills.length === 0) return;
  const ids = skills.map(({ id }) => id);
  await checkSkills(ctx, field, ids, kept);

  const levels = await listLevels(ctx);
  if (skills.some(({ level }) => level > levels.length)) throw invalidField(field, 'unknownLevel');
}
