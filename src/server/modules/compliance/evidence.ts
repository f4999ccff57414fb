import { sql } from 'kysely';
import type * as contract from '#contract/compliance.ts';
import type { CheckedInput } from '#contract/endpoint.ts';
import { findGateEvidence } from '#modules/gates/api.ts';
import { groupNameAt } from '#modules/groups/api.ts';
import { peopleKnownAt } from '#modules/people/api.ts';
import { dayAt } from '#platform/clock.ts';
import type { Context, UserContext } from '#platform/context.ts';
import { namedOrNull } from '#platform/db/sql.ts';
import { found } from '#platform/problem.ts';
import { placesOn } from './places.ts';
import { isKnownGroup } from './policy.ts';
import { findRows } from './rows.ts';
import { openView, type View } from './view.ts';

type Input = CheckedInput<typeof contract.getComplianceEvidence>;
type Assignment = contract.ComplianceEvidence['assignments'][number];

async function findAssignments(ctx: UserContext, view: View, { personId, cardId }: Input) {
  const { moment } = view;
  const steps = sql`(
    select json_agg(json_build_object('at', known_from, 'status', status, 'due_date', due_date) order by known_from, known_until) from (
      select known_from, known_until, status, due_date from duty_history where duty_id = duty.id
      union all select duty.changed_at, null, duty.status, duty.due_date
    ) states where known_from <= asked_at
  )`;
  const { rows } = await sql<Assignment>`
    select assignment.id, priority, message, assignment.created_at as assigned_at, ${namedOrNull('assigner')} as assigned_by,
      case when withdrawn_at <= ${moment} then withdrawn_at end as withdrawn_at, (schedule ->> 'everyMonths')::int as every_months, own.cycles,
      array(
        select ${groupNameAt(moment)} from groups
        where id in (select group_id from assignment_groups where assignment_id = assignment.id) and ${isKnownGroup(ctx)}
          and exists (select from group_memberships where group_id = groups.id and person_id = ${personId} and joined_at <= own.asked_at)
        order by id
      ) as groups
    from (
      select assignment_id, asked_at, json_agg(json_build_object('id', id, 'number', cycle, 'steps', ${steps}) order by id desc) as cycles
      from duties duty join ${placesOn(view, sql`person_id = ${personId}`)} place using (person_id)
      where card_id = ${cardId} and created_at <= asked_at and ${view.isUnhidden} group by assignment_id, asked_at
    ) own
    join assignments assignment on assignment.id = assignment_id
    join ${peopleKnownAt(view.knownAt)} assigner on assigner.id = assigned_by
    where assignment.created_at <= ${moment}
    order by assignment.id desc
  `.execute(ctx.db);
  return rows;
}

const findReliefs = ({ db }: Context, { moment, knownAt }: View, { personId, cardId }: Input) =>
  db
    .selectFrom('reliefs')
    .innerJoin(peopleKnownAt(knownAt).as('approver'), 'approver.id', 'approvedBy')
    .leftJoin('exemptions', (join) =>
      join.onRef('exemptions.id', '=', 'exemptionId').on('endedAt', '<=', moment),
    )
    .select(['reliefs.id', 'kind', 'wasDue', 'untilDay', 'reason', 'approvedAt', 'endedAt'])
    .select(namedOrNull('approver').$notNull().as('approvedBy'))
    .where('reliefs.personId', '=', personId)
    .where('reliefs.cardId', '=', cardId)
    .where('approvedAt', '<=', moment)
    .orderBy('reliefs.id')
    .execute();

const score = sql<number | null>`score::float8`.as('score');

/** A completion as it was first recorded, with the corrections that the view knows of. */
async function findRecord(ctx: Context, { knownAt }: View, id: number, timeZone: string) {
  const people = peopleKnownAt(knownAt).as('person');
  const withDay = <Dated extends { completedAt: Date }>(dated: Dated) => ({
    ...dated,
    completedOn: dayAt(dated.completedAt, timeZone),
  });
  const record = await ctx.db
    .selectFrom('completions')
    .innerJoin('cardVersions as taken', (join) =>
      join.onRef('taken.cardId', '=', 'completions.cardId').onRef('version', '=', 'cardVersion'),
    )
    .select(['id', 'enrolmentId', 'source', 'version', 'recordedAt', 'completedAt'])
    .select(['creditMinutes', score, sql<string>`content ->> 'title'`.as('title')])
    .where('id', '=', id)
    .executeTakeFirstOrThrow();
  const origin = await ctx.db
    .selectFrom('completionOrigins')
    .leftJoin(people, 'person.id', 'recordedBy')
    .leftJoin('historyImports', 'historyImports.id', 'importId')
    .select(['reason', 'row', 'fileName', namedOrNull('person').as('recordedBy')])
    .where('completionId', '=', id)
    .executeTakeFirst();
  const corrections = await ctx.db
    .selectFrom('completionCorrections as correction')
    .leftJoin('correctionReasons', 'correctionId', 'correction.id')
    .leftJoin(people, 'person.id', 'correctedBy')
    .select(['correction.id', 'isVoid', 'completedAt', 'creditMinutes', 'reason', 'correctedAt'])
    .select([score, namedOrNull('person').as('correctedBy')])
    .where('completionId', '=', id)
    .where('correctedAt', '<=', knownAt)
    .orderBy('correction.id')
    .execute();
  return {
    ...record,
    original: withDay(record),
    origin: origin ?? null,
    gates: await findGateEvidence(ctx, record.enrolmentId, knownAt),
    corrections: corrections.map(withDay),
  };
}

export async function getComplianceEvidence(ctx: UserContext, input: Input) {
  const view = await openView(ctx, input);
  const selection = { ...input, personIds: [input.personId] };
  const row = found((await findRows(ctx, view, selection))[0]);
  const [then] =
    view.reading === 'now' ? await findRows(ctx, { ...view, knownAt: view.moment }, selection) : [];

  const records = [];
  for (const id of new Set([row.completion?.id, then?.completion?.id]))
    if (id) records.push(await findRecord(ctx, view, id, row.due?.timeZone ?? view.timeZone));
  return {
    ...view,
    ...row,
    records,
    assignments: await findAssignments(ctx, view, input),
    reliefs: await findReliefs(ctx, view, input),
  };
}
