import { sql } from 'kysely';
import type * as contract from '#contract/assignments.ts';
import type { CheckedInput } from '#contract/endpoint.ts';
import { cardSummary } from '#modules/content/api.ts';
import { progressValue } from '#modules/learning/api.ts';
import { findTeam } from '#modules/people/api.ts';
import { can, type UserContext } from '#platform/context.ts';
import { prepared } from '#platform/db/kysely.ts';
import { byName, isAnyOf, pageFrom } from '#platform/db/sql.ts';
import { found, Problem } from '#platform/problem.ts';
import { matchesSearch, matchesTitle } from '#platform/text-search.ts';
import { priorities } from '#rules/assignments.ts';
import { isShownToActor, isShownToProxy } from './hiding.ts';
import {
  deadline,
  highestPriority,
  isLeading,
  ownStateAt,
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
  name: byName('name'),
};

const selectFollowed = (ctx: UserContext) =>
  selectOnRecord(ctx).innerJoin('people as person', 'person.id', 'duty.personId');

type Following = Omit<CheckedInput<typeof contract.listAssignees>, 'id'>;

/** One pass over the duties gives both the counts and the page. */
async function findPage(
  ctx: UserContext,
  all: ReturnType<typeof selectFollowed>,
  input: Following,
) {
  const { q, state, sort, page, pageSize } = input;
  const listed = all
    .where(
      sql<boolean>`(${!q} or ${matchesSearch('person.search', q)} or ${matchesTitle('card.search', q)})`,
    )
    .select([
      'duty.id',
      'duty.status',
      'duty.changedAt',
      'duty.dueAt',
      ownStateAt(ctx.clock.now()).as('state'),
    ])
    .$if(sort === 'name', (query) => query.select('person.name'));
  const { rows } = await sql<{
    counts: Partial<Record<contract.AssignmentState, number>> | null;
    ids: number[];
  }>`
    with duty as materialized ${listed}
    select (select jsonb_object_agg(state, count) from (select state, count(*) from duty group by state) tally) as counts,
      to_jsonb(array(
        select id from duty where ${state ? sql`state = ${state}` : true}
        order by ${orders[sort]}, id limit ${pageSize} offset ${(page - 1) * pageSize}
      )) as ids
  `.execute(ctx.db);
  const { counts, ids } = found(rows[0]);
  const none = {
    overdue: 0,
    not_started: 0,
    in_progress: 0,
    completed: 0,
    missed: 0,
    excused: 0,
    exempt: 0,
  };
  return { counts: { ...none, ...counts }, ids };
}

async function describePage(
  ctx: UserContext,
  { counts, ids }: Awaited<ReturnType<typeof findPage>>,
  { state }: Following,
  { isMerged }: { isMerged: boolean },
) {
  const mayWithdraw = sql<boolean>`duty.status = 'open' and exists (
    select from duties other join assignments assignment on assignment.id = other.assignment_id
    where other.person_id = duty.person_id and other.card_id = duty.card_id and other.status = 'open' and ${isOwnAssignment(ctx)}
  )`;
  const items = await selectFollowed(ctx)
    .innerJoin('assignments as assignment', 'assignment.id', 'duty.assignmentId')
    .select(['duty.id', 'duty.personId', 'person.name', 'person.jobTitle', 'person.email'])
    .select(['duty.cardId', 'card.slug', 'card.title'])
    .select([
      ownStateAt(ctx.clock.now()).as('state'),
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
    .where(isAnyOf('duty.id', ids))
    .orderBy(sql`array_position(${ids}::bigint[], duty.id)`)
    .execute();

  return {
    counts,
    total: state ? counts[state] : Object.values(counts).reduce((sum, count) => sum + count),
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
    .where(await isShownToActor(ctx))
    .where(isLeading);
  const team = people === 'everyone' ? undefined : await findTeam(ctx, people);
  // Their own team is always in their charge.
  query = team
    ? query.where('person.status', '<>', 'left').where('person.id', 'in', team.members)
    : query.where(isInCharge(ctx));
  if (cardId) query = query.where('duty.cardId', '=', cardId);
  if (personId) query = query.where('duty.personId', '=', personId);
  const find = (reading: UserContext) => findPage(reading, query, input);
  const page = await (team && !personId ? team.read(find) : find(ctx));
  return describePage(ctx, page, input, { isMerged: true });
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
  return describePage(ctx, await findPage(ctx, query, input), input, { isMerged: false });
}
