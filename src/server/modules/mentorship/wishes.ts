import { sql, type RawBuilder } from 'kysely';
import type { CareerFilters } from '#contract/career-search.ts';
import { readRequirements } from '#modules/matching/api.ts';
import { orgLanguage, orgTimeZone, readSetting } from '#modules/org/api.ts';
import { currentLevels, defaultLevel } from '#modules/skills/api.ts';
import type { Context, UserContext } from '#platform/context.ts';
import { isAnyOf } from '#platform/db/sql.ts';
import { valuesOf } from '#rules/career-search.ts';
import { readInterests } from './interests.ts';
import type { Setup } from './setup.ts';

/** What a search asks for, which then stands in for what the person usually wants. */
export type Asked = Pick<CareerFilters, 'skills' | 'topics' | 'languages'>;

/** What holds for someone who has chosen neither. */
export const readUsual = async (ctx: Context) => ({
  language: await readSetting(ctx, orgLanguage),
  timeZone: await readSetting(ctx, orgTimeZone),
});

/** Selects the learning goals that the actor has not reached, and what they lack for the roles that they aspire to. */
async function selectGaps(ctx: UserContext): Promise<RawBuilder<unknown>> {
  const { id } = ctx.actor;
  return sql`
    select skill_id, bool_or(is_required) as is_required, max(aim.level) as level from (
      select skill_id, true as is_required, level from learning_goals where person_id = ${id}
      union all
      select skill_id, is_required, coalesce(level, ${await defaultLevel(ctx)}) from job_role_skills
      join career_marks on item_id = role_id and person_id = ${id} and type = 'job_role' and mark = 'aspire'
    ) as aim
    left join ${currentLevels(ctx, sql`person_id = ${id}`)} as held using (skill_id)
    where aim.level > coalesce(held.level, 0)
    group by skill_id
  `;
}

/** What the actor wants in a mentor. It is worked out for their own searches, and shown to nobody else. */
export async function readWishes(ctx: UserContext, setup: Setup, asked: Asked) {
  const gaps = await selectGaps(ctx);
  const wanted = asked.skills
    ? sql`select id as skill_id, true as is_required, level from skills
        left join (${gaps}) as gap on skill_id = id where ${isAnyOf('id', valuesOf(asked.skills).map(Number))}`
    : gaps;
  const interests = await readInterests(ctx, setup);
  const usual = await readUsual(ctx);
  const own = await ctx.db
    .selectFrom('people')
    .select(['language', 'timeZone'])
    .where('id', '=', ctx.actor.id)
    .executeTakeFirstOrThrow();
  const [ownLanguage = ''] = (own.language ?? usual.language).split('-');
  return {
    requirements: await readRequirements(ctx, wanted),
    topics:
      asked.topics && setup.fields.topics !== 'hidden'
        ? valuesOf(asked.topics).map(Number)
        : interests.topics,
    languages: asked.languages ? valuesOf(asked.languages) : [ownLanguage, ...interests.languages],
    timeZone: own.timeZone ?? usual.timeZone,
    usual,
  };
}

export type Wishes = Awaited<ReturnType<typeof readWishes>>;
