import { sql, type RawBuilder } from 'kysely';
import type * as contract from '#contract/compliance.ts';
import type { CheckedInput } from '#contract/endpoint.ts';
import { certificateKnownAt } from '#modules/certificates/api.ts';
import { peopleKnownAt, unitsKnownAt } from '#modules/people/api.ts';
import { daysIn } from '#platform/clock.ts';
import type { UserContext } from '#platform/context.ts';
import { byName, namedOrNull } from '#platform/db/sql.ts';
import { found } from '#platform/problem.ts';
import { priorities } from '#rules/assignments.ts';
import type { StateCounts } from '#rules/compliance.ts';
import { cardsOn, findChosen } from './heading.ts';
import {
  completionsIn,
  isInState,
  totals,
  withObligations,
  type Selection,
} from './obligations.ts';
import { readObligations } from './read-obligations.ts';
import { openView, type View } from './view.ts';

type Row = contract.ComplianceRow;

const personOrder = sql`${byName('person.name')}, person.id`;

/** The rows of some people, in full. */
export async function findRows(
  ctx: UserContext,
  view: View,
  { personIds, cardId, assignmentId, priority, state }: Selection & { personIds: number[] },
): Promise<Row[]> {
  const people = peopleKnownAt(view.knownAt);
  const { rows } = await sql<Row & { completedAt: Date | null }>`
    ${withObligations(ctx, view, { personIds, cardId, assignmentId, priority })}
    select state, obligation.cycle, (${priorities}::text[])[rank] as priority, obligation.completed_at,
      jsonb_build_object('id', person.id, 'name', person.name, 'employeeId', person.employee_id) as person,
      ${namedOrNull('unit')}::jsonb as unit, ${namedOrNull('manager')}::jsonb as manager,
      jsonb_build_object('id', card.id, 'title', card.name, 'version', card.version) as card,
      (
        select jsonb_build_object('day', due_date, 'timeZone', due_zone) from (
          select due_date, due_zone, due_at, known_from from duty_history where duty_id = due_duty_id
          union all select due_date, due_zone, due_at, changed_at from duties where id = due_duty_id
        ) states where states.due_at = obligation.due_at order by known_from limit 1
      ) as due,
      case when done.id is not null then jsonb_build_object(
        'id', done.id, 'version', done.card_version, 'score', done.score, 'source', done.source,
        'isCorrected', done.corrected_at is not null, 'certificate', ${certificateKnownAt('done.id', view)}
      ) end as completion
    from obligation
    join ${people} person on person.id = obligation.person_id
    join ${cardsOn(view, sql`select card_id from obligation`)} card on card.id = obligation.card_id
    left join ${people} manager on manager.id = manager_id
    left join ${unitsKnownAt(view.moment)} unit on unit.id = unit_id
    left join ${completionsIn(view)} done on done.id = done_id
    where ${isInState({ state })}
    order by ${personOrder}, ${byName('card.name')}, card.id
  `.execute(ctx.db);

  const calendars = new Map<string, (moment: Date) => string>();
  return rows.map(({ completedAt, completion, ...row }) => {
    const zone = row.due?.timeZone ?? view.timeZone;
    const dayOf = calendars.get(zone) ?? daysIn(zone);
    calendars.set(zone, dayOf);
    return {
      ...row,
      completion: completion && completedAt && { ...completion, completedOn: dayOf(completedAt) },
    };
  });
}

/** The figures, and the people in order, each with how many rows come `before` theirs. `isWanted` can also read their own `count`. */
export async function findPeople(
  ctx: UserContext,
  view: View,
  selection: Selection,
  isWanted: RawBuilder<unknown> = sql`true`,
) {
  const [result] = await readObligations(
    ctx,
    view,
    selection,
    () => sql<{
      counts: StateCounts;
      people: number;
      total: number;
      personIds: number[];
      skipped: number;
    }>`
      listed as (
        select person.id, count, sum(count) over (order by ${personOrder}) - count as before
        from (select person_id, count(*) from obligation where ${isInState(selection)} group by person_id) counted
        join ${peopleKnownAt(view.knownAt)} person on person.id = person_id
      )
      select ${totals}, (select count(*) from obligation where ${isInState(selection)}) as total,
        coalesce(jsonb_agg(id order by before), '[]') as person_ids, coalesce(min(before), 0)::int as skipped
      from listed where ${isWanted}
    `,
  );
  return found(result);
}

export async function listComplianceRows(
  ctx: UserContext,
  { page, pageSize, ...input }: CheckedInput<typeof contract.listComplianceRows>,
) {
  const view = await openView(ctx, input);
  const start = (page - 1) * pageSize;
  const isOnPage = sql`before + count > ${start} and before < ${start + pageSize}`;
  const { personIds, skipped, ...figures } = await findPeople(ctx, view, input, isOnPage);
  const rows = await findRows(ctx, view, { ...input, personIds });
  return {
    ...view,
    ...figures,
    chosen: await findChosen(ctx, view, input, figures.people),
    items: rows.slice(start - skipped, start - skipped + pageSize),
  };
}
