import { sql, type RawBuilder } from 'kysely';
import type { PlanSummary } from '#contract/plans.ts';
import { colleague, managersOf } from '#modules/people/api.ts';
import type { Context, UserContext } from '#platform/context.ts';
import { found, Problem } from '#platform/problem.ts';

type Person = RawBuilder<unknown> | number;

export const mentorsOf = (person: Person) =>
  sql<number>`(select mentor_id from mentorships where mentee_id = ${person} and state = 'active')`;

/** What someone is to a plan's owner today. It is asked at every reading, so a share ends when the relation does. */
export const relationOf = (other: Person, owner: Person) => sql<'manager' | 'mentor' | null>`case
  when exists (select from people where id in (${other}, ${owner}) and status = 'left') then null
  when ${other} in ${managersOf(owner)} then 'manager'
  when ${other} in ${mentorsOf(owner)} then 'mentor'
end`;

/** Of `plan_shares as share` with its `plans as plan`. */
export const isInForce = sql<boolean>`(not share.is_revoked and ${relationOf(sql`share.person_id`, sql`plan.person_id`)} is not null)`;

export const isSharedWith = (personId: number) => sql<boolean>`plan.id in (
  select plan.id from plan_shares share join plans plan on plan.id = plan_id where share.person_id = ${personId} and ${isInForce}
)`;

/** What lists show of `plans as plan`, from what was last stored. */
export const planSummary = sql<PlanSummary>`(
  select json_build_object(
    'id', plan.id, 'kind', plan.kind, 'status', plan.status,
    'role', (select json_build_object('id', id, 'title', title) from job_roles where id = plan.role_id),
    'owner', (select ${colleague} from people person where id = plan.person_id),
    'step_count', (select count(*) from plan_steps where plan_id = plan.id),
    'skill_count', count(*) filter (where state <> 'dropped'), 'done_count', count(*) filter (where state = 'done')
  ) from plan_skills where plan_id = plan.id
)`;

export const selectPlans = ({ db }: Context) => db.selectFrom('plans as plan').selectAll('plan');

/** A plan that is the actor's own, or is shared with them. Nobody else learns that it exists. */
export const findPlan = async (ctx: UserContext, id: number) =>
  found(
    await selectPlans(ctx)
      .select(planSummary.as('summary'))
      .where('id', '=', id)
      .where(sql<boolean>`(plan.person_id = ${ctx.actor.id} or ${isSharedWith(ctx.actor.id)})`)
      .executeTakeFirst(),
  );

export async function findOwnPlan(ctx: UserContext, id: number) {
  const plan = await findPlan(ctx, id);
  if (plan.personId !== ctx.actor.id) throw new Problem('forbidden');
  return plan;
}

/** Every change to a plan, its shares or its check-ins holds this. */
export async function lockPlan({ db }: Context, id: number): Promise<void> {
  await db.selectFrom('plans').select('id').where('id', '=', id).forNoKeyUpdate().execute();
  // A merge of one of its skills then comes wholly before the change, or wholly after.
  await sql`
    select from skills where id in (select skill_id from plan_skills where plan_id = ${id}) for key share
  `.execute(db);
}
