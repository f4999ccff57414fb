import type { Context } from '#platform/context.ts';
import { isAnyOf } from '#platform/db/sql.ts';
import { invalidField } from '#platform/problem.ts';
import { middleLevel } from '#rules/skill-level.ts';
import type { SkillLevel } from './tables.ts';

export const listLevels = (ctx: Context) =>
  ctx.db.selectFrom('proficiencyLevels').selectAll().orderBy('level').execute();

/** The level that a requirement means when it names none. */
export const defaultLevel = async (ctx: Context) => middleLevel((await listLevels(ctx)).length);

/** Refuses, as an error of this field, a skill that does not exist or a level that is not in the organisation's list. */
export async function checkSkillLevels(
  ctx: Context,
  field: string,
  skills: readonly SkillLevel[],
): Promise<void> {
  if (skills.length === 0) return;
  const known = await ctx.db
    .selectFrom('skills')
    .select('id')
    .where(
      isAnyOf(
        'id',
        skills.map(({ id }) => id),
      ),
    )
    .execute();
  if (known.length < skills.length) throw invalidField(field, 'unknownItem');

  const levels = await listLevels(ctx);
  if (skills.some(({ level }) => level > levels.length)) throw invalidField(field, 'unknownLevel');
}
