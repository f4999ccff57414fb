import { sql } from 'kysely';
import type * as contract from '#contract/assignments.ts';
import type { CheckedInput } from '#contract/endpoint.ts';
import { cardSummary } from '#modules/content/api.ts';
import { today } from '#platform/clock.ts';
import type { UserContext } from '#platform/context.ts';
import { pageFrom } from '#platform/db/sql.ts';
import { found } from '#platform/problem.ts';
import { matchesSearch } from '#platform/text-search.ts';
import { frequencyOf } from '#rules/assignments.ts';
import { comingCycles } from '#rules/schedule.ts';
import { isOwnAssignment } from './policy.ts';

type Shown = contract.Assignment;
const cyclesShown = 4;

const selectOwn = (ctx: UserContext) =>
  ctx.db
    .selectFrom('assignments as assignment')
    .selectAll('assignment')
    .where(isOwnAssignment(ctx));

export const findOwnAssignment = async (ctx: UserContext, id: number) =>
  found(await selectOwn(ctx).where('id', '=', id).executeTakeFirst());

const selectDescribed = (ctx: UserContext) =>
  selectOwn(ctx)
    .innerJoin('cards as card', 'card.id', 'assignment.cardId')
    .innerJoin('people as assigner', 'assigner.id', 'assignedBy')
    .select([
      'assigner.name',
      cardSummary.as('card'),
      sql<Shown['people']>`json_build_object(
        'count', (select count(*) from assignment_people where assignment_id = assignment.id),
        'names', array(
          select name from assignment_people join people on people.id = person_id where assignment_id = assignment.id order by person_id limit 3
        )
      )`.as('people'),
      sql<Shown['groups']>`(
        select coalesce(json_agg(json_build_object('id', id, 'name', name) order by name), '[]')
        from assignment_groups join groups on groups.id = group_id where assignment_id = assignment.id
      )`.as('groups'),
      sql<Shown['counts']>`(
        select json_build_object(
          'open', count(*) filter (where status = 'open'),
          'overdue', count(*) filter (where status = 'open' and due_at + interval '1 second' <= ${ctx.clock.now()}),
          'completed', count(*) filter (where status = 'completed')
        ) from duties where assignment_id = assignment.id and is_latest and (sending_count is null or withdrawn_at is not null)
      )`.as('counts'),
    ]);

type Row = Awaited<ReturnType<ReturnType<typeof selectDescribed>['executeTakeFirstOrThrow']>>;

function stateOf({ withdrawnAt, sendingCount, schedule, groups, groupScope }: Row, day: string) {
  if (withdrawnAt) return 'withdrawn';
  if (sendingCount !== null) return 'sending';
  if (!schedule) return groups.length > 0 && groupScope !== 'existing' ? 'active' : 'sent';
  if (day < schedule.startDate) return 'scheduled';
  return day > (schedule.endDate ?? day) ? 'sent' : 'active';
}

function describe(ctx: UserContext, row: Row) {
  const { schedule, sendingCount: total, sentCount } = row;
  const day = today(ctx.clock, row.timeZone);
  const state: Shown['state'] = stateOf(row, day);
  const actions: Shown['actions'] = state === 'withdrawn' ? [] : ['withdraw'];
  if (schedule && state !== 'withdrawn' && (schedule.endDate === null || schedule.endDate > day))
    actions.push('end');
  return {
    ...row,
    state,
    assignedBy: { id: row.assignedBy, name: row.name },
    assignedAt: row.createdAt,
    sending: state === 'sending' && total ? { total, done: Math.min(sentCount, total) } : null,
    recurrence: schedule && { ...schedule, frequency: frequencyOf(schedule.everyMonths) },
    cycles: schedule && state !== 'withdrawn' ? comingCycles(schedule, cyclesShown, day) : [],
    actions,
  };
}

export async function getAssignment(ctx: UserContext, { id }: { id: number }) {
  const row = await selectDescribed(ctx).where('assignment.id', '=', id).executeTakeFirst();
  return describe(ctx, found(row));
}

export async function listAssignments(
  ctx: UserContext,
  { q, cardId, kind, state, ...paging }: CheckedInput<typeof contract.listAssignments>,
) {
  let query = selectDescribed(ctx)
    .where('withdrawnAt', state === 'withdrawn' ? 'is not' : 'is', null)
    .where(matchesSearch('card.search', q));
  if (cardId) query = query.where('card.id', '=', cardId);
  if (kind) query = query.where('schedule', kind === 'once' ? 'is' : 'is not', null);
  const { items, total } = await pageFrom(query.orderBy('assignment.id', 'desc'), paging);
  return { total, items: items.map((row) => describe(ctx, row)) };
}
