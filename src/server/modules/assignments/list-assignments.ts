import { sql } from 'kysely';
import type * as contract from '#contract/assignments.ts';
import type { CheckedInput } from '#contract/endpoint.ts';
import { cardSummary } from '#modules/content/api.ts';
import { progressValue } from '#modules/learning/api.ts';
import { teamOf } from '#modules/people/api.ts';
import { can, type UserContext } from '#platform/context.ts';
import { prepared } from '#platform/db/kysely.ts';
import { byName, pageFrom } from '#platform/db/sql.ts';
import { Problem } from '#platform/problem.ts';
import { matchesSearch, matchesTitle } from '#platform/text-search.ts';
import { priorities } from '#rules/assignments.ts';
import { isShownToActor, isShownToProxy } from './hiding.ts';
import {
  deadline,
  highestPriority,
  isLeading,
  selectOnRecord,
  selectOwed,
  stateAt,
} from './obligations.ts';
import { isFollowed, isInCharge, isOwnAssignment } from './policy.ts';
import { findOwnAssignment } from './read-assignments.ts';

const reasons = sql<contract.Reason[]>`(
  select json_agg(json_build_object(
    'id', assignment.id, 'message', message, 'assigned_at', other.created_at, 'priority', priority, 'due_date', other.due_date,
    'assigned_by', json_build_object('id', people.id, 'name', people.name), 'is_for_reports', reports is not null,
    'recurs', case when schedule is not null then json_build_object('cycle', other.cycle, 'every_months', schedule -> 'everyMonths') end,
    'groups', array(
      select groups.name from assignment_groups aimed join groups on groups.id = aimed.group_id
      join group_memberships own on own.group_id = groups.id and own.person_id = other.person_id and own.ended_at is null
      where aimed.assignment_id = assignment.id order by 1
    )
  ) order by assignment.id)
  from duties other join assignments assignment on assignment.id = other.assignment_id join people on people.id = assigned_by
  where other.person_id = duty.person_id and other.card_id = duty.card_id and other.status = 'open'
)`;

export async function listMyAssignments(
  ctx: UserContext,
  input: CheckedInput<typeof contract.listMyAssignments>,
) {
  let query = selectOwed(ctx)
    .modifyFront(prepared)
    .select([
      'duty.id',
      stateAt(ctx.clock.now()).as('state'),
      deadline.as('due'),
      highestPriority.as('priority'),
      cardSummary.as('card'),
      progressValue.as('progress'),
      reasons.as('reasons'),
    ])
    .where('duty.personId', '=', ctx.actor.id)
    .where(await isShownToProxy(ctx))
    .where(isLeading)
    .where(matchesSearch('card.search', input.q));
  if (input.cardId) query = query.where('card.id', '=', input.cardId);
  const rank = sql`array_position(${priorities}::text[], ${highestPriority})`;
  return pageFrom(query.orderBy('dueAt').orderBy(rank).orderBy('duty.id'), input);
}

const orders = {
  due: sql`case when duty.status <> 'open' then duty.changed_at end desc nulls first, duty.due_at`,
  recent: sql`duty.changed_at desc`,
  name: byName('person.name'),
};

const selectFollowed = (ctx: UserContext) =>
  selectOnRecord(ctx)
    .innerJoin('people as person', 'person.id', 'duty.personId')
    .innerJoin('assignments as assignment', 'assignment.id', 'duty.assignmentId');

type Following = Omit<CheckedInput<typeof contract.listAssignees>, 'id'>;

async function pageOfDuties(
  ctx: UserContext,
  all: ReturnType<typeof selectFollowed>,
  input: Following,
  { isMerged }: { isMerged: boolean },
) {
  const state = stateAt(ctx.clock.now());
  const base = input.q
    ? all.where((eb) =>
        eb.or([matchesSearch('person.search', input.q), matchesTitle('card.search', input.q)]),
      )
    : all;

  const counts = {
    overdue: 0,
    not_started: 0,
    in_progress: 0,
    completed: 0,
    missed: 0,
    excused: 0,
    exempt: 0,
  };
  const counting = base.select([state.as('state'), sql<number>`count(*)`.as('count')]);
  for (const row of await counting.groupBy(sql`1`).execute()) counts[row.state] = row.count;

  const mayWithdraw = sql<boolean>`duty.status = 'open' and exists (
    select from duties other join assignments assignment on assignment.id = other.assignment_id
    where other.person_id = duty.person_id and other.card_id = duty.card_id and other.status = 'open' and ${isOwnAssignment(ctx)}
  )`;
  const items = await (input.state ? base.where(state, '=', input.state) : base)
    .select(['duty.id', 'duty.personId', 'person.name', 'person.jobTitle', 'person.email'])
    .select(['duty.cardId', 'card.slug', 'card.title'])
    .select([
      state.as('state'),
      deadline.as('due'),
      (isMerged ? highestPriority : sql<contract.Assignment['priority']>`assignment.priority`).as(
        'priority',
      ),
      sql<number | null>`case when assignment.schedule is not null then duty.cycle end`.as('cycle'),
      sql<Date | null>`(select completed_at from standing_completions where id = duty.completion_id)`.as(
        'completedAt',
      ),
      mayWithdraw.as('mayWithdraw'),
    ])
    .orderBy(orders[input.sort])
    .orderBy('duty.id')
    .limit(input.pageSize)
    .offset((input.page - 1) * input.pageSize)
    .execute();

  return {
    counts,
    total: input.state
      ? counts[input.state]
      : Object.values(counts).reduce((sum, count) => sum + count),
    items: items.map((row) => ({
      ...row,
      person: { id: row.personId, name: row.name, jobTitle: row.jobTitle, email: row.email },
      card: { id: row.cardId, slug: row.slug, title: row.title },
      actions: row.mayWithdraw ? ['withdraw' as const] : [],
    })),
  };
}

export async function listTeamAssignments(
  ctx: UserContext,
  { people, cardId, personId, ...input }: CheckedInput<typeof contract.listTeamAssignments>,
) {
  const administers = can(ctx, 'MANAGE_ASSIGNMENTS') || can(ctx, 'MANAGE_UNIT_ASSIGNMENTS');
  if (people === 'everyone' && !administers) throw new Problem('forbidden');
  let query = selectFollowed(ctx)
    .where(isInCharge(ctx))
    .where(await isShownToActor(ctx))
    .where(isLeading);
  if (people !== 'everyone') query = query.where('person.id', 'in', teamOf(ctx.actor.id, people));
  if (cardId) query = query.where('duty.cardId', '=', cardId);
  if (personId) query = query.where('duty.personId', '=', personId);
  return pageOfDuties(ctx, query, input, { isMerged: true });
}

export async function listAssignees(
  ctx: UserContext,
  { id, ...input }: CheckedInput<typeof contract.listAssignees>,
) {
  await findOwnAssignment(ctx, id);
  const query = selectFollowed(ctx)
    // Said in two halves, each of which has an index.
    .where(
      sql<boolean>`((duty.assignment_id = ${id} and is_latest) or (duty.assignment_id = ${id} and not is_latest))`,
    )
    .where(isFollowed(ctx));
  return pageOfDuties(ctx, query, input, { isMerged: false });
}
