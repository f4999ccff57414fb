import { sql } from 'kysely';
import type * as contract from '#contract/assignments.ts';
import type { CheckedInput } from '#contract/endpoint.ts';
import { cardSummary } from '#modules/content/api.ts';
import { progressValue } from '#modules/learning/api.ts';
import { reportsOf } from '#modules/people/api.ts';
import { can, type Context, type UserContext } from '#platform/context.ts';
import { byName, pageFrom } from '#platform/db/sql.ts';
import { Problem } from '#platform/problem.ts';
import { matchesSearch, matchesTitle } from '#platform/text-search.ts';
import { isInCharge, withdrawableAssignments } from './policy.ts';

/** A deadline includes the whole of its last second. */
const stateAt = (now: Date) => sql<contract.AssignmentState>`case
  when obligation.status = 'completed' then 'completed'
  when obligation.due_at + interval '1 second' <= ${now} then 'overdue'
  when enrolment.id is null then 'not_started'
  else 'in_progress'
end`;

const due = sql<contract.Deadline | null>`case when due_at is not null then json_build_object('day', due_date, 'time_zone', due_zone, 'at', due_at) end`;

/** An archived card cannot be completed, so nobody is shown as owing it until it is published again. */
function selectObligations(ctx: Context) {
  return ctx.db
    .selectFrom('obligations as obligation')
    .innerJoin('cards as card', 'card.id', 'obligation.cardId')
    .leftJoin('enrolments as enrolment', (join) =>
      join
        .onRef('enrolment.cardId', '=', 'obligation.cardId')
        .onRef('enrolment.personId', '=', 'obligation.personId'),
    )
    .where(
      sql<boolean>`(obligation.status = 'completed' or (obligation.status = 'open' and card.status = 'published'))`,
    );
}

export function listMyAssignments(
  ctx: UserContext,
  input: CheckedInput<typeof contract.listMyAssignments>,
) {
  const reasons = sql<
    { id: number; assignedBy: { id: number; name: string }; assignedAt: string; message: string }[]
  >`(
    select json_agg(json_build_object(
      'id', assignments.id, 'message', message, 'assigned_at', assignments.created_at,
      'assigned_by', json_build_object('id', people.id, 'name', people.name)
    ) order by assignments.id)
    from obligation_reasons join assignments on assignments.id = assignment_id join people on people.id = assigned_by
    where obligation_id = obligation.id and withdrawn_at is null
  )`;

  let query = selectObligations(ctx)
    .select([
      'obligation.id',
      stateAt(ctx.clock.now()).as('state'),
      due.as('due'),
      cardSummary.as('card'),
      progressValue.as('progress'),
      reasons.as('reasons'),
    ])
    .where('obligation.personId', '=', ctx.actor.id)
    .where('obligation.status', '=', 'open')
    .where(matchesSearch('card.search', input.q));
  if (input.cardId) query = query.where('card.id', '=', input.cardId);
  return pageFrom(query.orderBy('dueAt').orderBy('obligation.id'), input);
}

const teamOrders = {
  due: sql`obligation.closed_at desc nulls first, obligation.due_at`,
  recent: sql`coalesce(obligation.closed_at, obligation.created_at) desc`,
  name: byName('person.name'),
};

export async function listTeamAssignments(
  ctx: UserContext,
  input: CheckedInput<typeof contract.listTeamAssignments>,
) {
  if (input.people === 'everyone' && !can(ctx, 'MANAGE_ASSIGNMENTS'))
    throw new Problem('forbidden');
  const state = stateAt(ctx.clock.now());

  let base = selectObligations(ctx)
    .innerJoin('people as person', 'person.id', 'obligation.personId')
    .where(isInCharge(ctx));
  if (input.people !== 'everyone')
    base = base.where('person.id', 'in', reportsOf(ctx.actor.id, input.people));
  if (input.q)
    base = base.where((eb) =>
      eb.or([matchesSearch('person.search', input.q), matchesTitle('card.search', input.q)]),
    );

  const counts = { overdue: 0, not_started: 0, in_progress: 0, completed: 0 };
  for (const row of await base
    .select([state.as('state'), sql<number>`count(*)`.as('count')])
    .groupBy(sql`1`)
    .execute())
    counts[row.state] = row.count;

  const mayWithdraw = sql<boolean>`obligation.status = 'open' and exists (
    select from obligation_reasons
    where obligation_id = obligation.id and withdrawn_at is null and assignment_id in ${withdrawableAssignments(ctx)}
  )`;
  const query = (input.state ? base.where(state, '=', input.state) : base)
    .select([
      'obligation.id',
      state.as('state'),
      due.as('due'),
      'enrolment.completedAt',
      mayWithdraw.as('mayWithdraw'),
    ])
    .select([
      'obligation.personId',
      'person.name',
      'person.jobTitle',
      'person.email',
      'obligation.cardId',
      'card.slug',
      'card.title',
    ])
    .orderBy(teamOrders[input.sort])
    .orderBy('obligation.id');

  const { items, total } = await pageFrom(query, input);
  return {
    total,
    counts,
    items: items.map((row) => ({
      ...row,
      person: { id: row.personId, name: row.name, jobTitle: row.jobTitle, email: row.email },
      card: { id: row.cardId, slug: row.slug, title: row.title },
      actions: row.mayWithdraw ? ['withdraw' as const] : [],
    })),
  };
}
