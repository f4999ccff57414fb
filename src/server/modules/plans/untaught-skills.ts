import { createHash } from 'node:crypto';
import { sql } from 'kysely';
import type { CheckedInput } from '#contract/endpoint.ts';
import type * as contract from '#contract/plans.ts';
import { isListedFor } from '#modules/content/api.ts';
import { notify } from '#modules/notifications/api.ts';
import { isFeatureEnabled } from '#modules/org/api.ts';
import { holdersOf } from '#modules/people/api.ts';
import { transaction, type Context } from '#platform/context.ts';
import { byName, pageFrom } from '#platform/db/sql.ts';
import type { Job } from '#platform/module.ts';
import { paths } from '#rules/paths.ts';
import { planLimits } from '#rules/plans.ts';
import { skillsUntaught } from './notices.ts';

const teaching = sql`card_skills taught join cards card on card.id = taught.card_id`;

/** A small count is dropped before sorting, so that the order does not give it away either. */
const untaught = sql<{ id: number; level: number; people: number | null }>`(
  select skill_id as id, max(level) as level,
    case when count(distinct person_id) >= ${sql.lit(planLimits.smallestGroup)} then count(distinct person_id) end as people
  from plan_skills wanted join plans plan on plan.id = plan_id join people person on person.id = person_id
  where wanted.state = 'open' and plan.status in ('DRAFT', 'IN_PROGRESS') and person.status <> 'left' and not exists (
    select from ${teaching}
    where taught.skill_id = wanted.skill_id and taught.level >= wanted.level and ${isListedFor(sql`plan.person_id`)}
  )
  group by skill_id
)`;

const selectUntaught = ({ db }: Context) =>
  db
    .selectFrom(untaught.as('untaught'))
    .innerJoin('skills', 'skills.id', 'untaught.id')
    .select(['skills.id', 'name', 'level', 'people'])
    .where('retiredAt', 'is', null);

export function listUntaughtSkills(
  ctx: Context,
  paging: CheckedInput<typeof contract.listUntaughtSkills>,
) {
  const query = selectUntaught(ctx)
    .select(
      sql<number>`(
        select coalesce(max(taught.level), 0) from ${teaching}
        where taught.skill_id = skills.id and card.status = 'published' and card.course_id is null
      )`.as('taughtLevel'),
    )
    .orderBy(sql`people desc nulls last`)
    .orderBy(byName('name'));
  return pageFrom(query, paging);
}

/** Weekly, so that its timing points at nobody, and only for a list that has not been announced before. */
export const announceUntaught: Job<undefined> = {
  name: 'plans.announce-untaught',
  schedule: '45 5 * * 1',
  run: (outer) =>
    transaction(outer, async (ctx) => {
      if (!(await isFeatureEnabled(ctx, 'developmentPlans'))) return;
      const ids = (await selectUntaught(ctx).orderBy('id').execute()).map(({ id }) => id);
      if (ids.length === 0) return;
      await notify(ctx, skillsUntaught, {
        key: createHash('sha256').update(ids.join()).digest('hex'),
        to: sql`(${holdersOf('MANAGE_CONTENT')} union ${holdersOf('MANAGE_CAREER_GROWTH')})`,
        path: paths.untaughtSkills,
        params: { total: ids.length },
      });
    }),
};
