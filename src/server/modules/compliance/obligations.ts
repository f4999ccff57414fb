import { sql, type RawBuilder } from 'kysely';
import type { ComplianceFilters } from '#contract/compliance.ts';
import type { UserContext } from '#platform/context.ts';
import { isAnyOf, jsonb } from '#platform/db/sql.ts';
import { priorities } from '#rules/assignments.ts';
import { complianceStates } from '#rules/compliance.ts';
import { isChosen, placesOn } from './places.ts';
import { isReadable } from './policy.ts';
import type { View } from './view.ts';

export interface Selection extends Partial<ComplianceFilters> {
  /** Only these, which are then looked up by index. */
  personIds?: number[];
}

/** The assignments that stood on the day, less those of cards that nobody has been given at the chosen priority. */
function termsOf(
  { moment, day, cycles }: View,
  { cardId, assignmentId, personIds, priority = 'any' }: Selection,
) {
  return sql`
    select id, card_id, time_zone, array_position(${priorities}::text[], priority) as rank, schedule is not null as recurs,
      (${jsonb(cycles)} ->> id::text)::int as fixed_cycle,
      case when schedule -> 'isRolling' = 'true' then make_interval(months => (schedule ->> 'everyMonths')::int) end as rolls_after
    from assignments
    where created_at <= ${moment} and coalesce(withdrawn_at > ${moment}, true) and coalesce(schedule ->> 'startDate' <= ${day}, true)
      and ${cardId ? sql`card_id = ${cardId}` : sql`true`} and ${assignmentId ? sql`id = ${assignmentId}` : sql`true`}
      and ${priority === 'any' || personIds ? sql`true` : sql`card_id in (select card_id from assignments where priority = ${priority})`}
      and ${personIds ? sql`id in (select assignment_id from duties where ${isAnyOf('personId', personIds)})` : sql`true`}
  `;
}

/** Under each assignment, each person's latest duty, in the state that it had. */
const dutiesOf = ({ isUnhidden, moment }: View, isWanted: RawBuilder<unknown>) => sql`
  select distinct on (duty.person_id, duty.card_id, duty.assignment_id)
    duty.person_id, duty.card_id, duty.id, duty.cycle, duty.counts_from,
    place.unit_id, place.manager_id, place.is_on_leave, place.asked_at,
    terms.rank, terms.recurs, terms.fixed_cycle, terms.rolls_after, terms.time_zone,
    coalesce(past.status, duty.status) as status,
    case when past.status is null then duty.due_at else past.due_at end as due_at,
    case when past.status is null then duty.completion_id else past.completion_id end as completion_id
  from (select * from duties where ${isWanted}) duty
  join terms on terms.id = duty.assignment_id
  join place on place.person_id = duty.person_id and duty.created_at <= place.asked_at
  left join duty_history past on past.duty_id = duty.id and past.known_from <= place.asked_at and past.known_until > place.asked_at
    and past.known_until > ${moment}
  where coalesce(duty.cycle <= terms.fixed_cycle, true) and ${isUnhidden}
  order by duty.person_id, duty.card_id, duty.assignment_id, duty.id desc
`;

/** A subquery for the completions that stood, as far as the view knows, and were dated by the day. */
export const completionsIn = ({ knownAt, moment }: View) => sql`(
  select original.id, enrolment_id, person_id, card_id, card_version, source, recorded_at, original.completed_at as first_at,
    coalesce(latest.completed_at, original.completed_at) as completed_at, latest.corrected_at,
    case when latest.id is null then original.score else latest.score end as score
  from completions original left join (
    select distinct on (completion_id) * from completion_corrections where corrected_at <= ${knownAt} order by completion_id, id desc
  ) latest on latest.completion_id = original.id
  where recorded_at <= ${knownAt} and latest.is_void is not true and coalesce(latest.completed_at, original.completed_at) <= ${moment}
)`;

/** The database may not know a zone by the name that browsers use, so the moment at which each day starts is given to it. */
const countsFrom = (view: View) =>
  sql`(${jsonb(view.windows)} ->> (duty.counts_from || ' ' || duty.time_zone))::timestamptz`;

const isLate = (completedAt: string) =>
  sql`${sql.ref(completedAt)} >= due_at + interval '1 second'`;

/** True of the completion of any duty. Saying so saves reading the completions of every other card. */
const isOfAssignedCard = sql`done.card_id = any(array(select distinct card_id from terms))`;

/** Each duty with the completion that had been found to meet it. */
const metAsRecorded = (view: View, isOfDuty: RawBuilder<unknown>) => sql`
  select duty.*, done.id as done_id, done.completed_at
  from duty left join ${completionsIn(view)} done on ${isOfDuty}
`;

/**
 * As `metAsRecorded`, with what was learnt later. A completion that has been redated to before its cycle stops counting. The earliest
 * that came to light steps in if it falls within the cycle, and had been neither outdated by retraining nor expired nor revoked.
 */
const metAsKnownNow = (
  view: View,
  isWanted: RawBuilder<unknown>,
  isOfDuty: RawBuilder<unknown>,
) => sql`
  with learnt as materialized (
    select done.id, done.person_id, done.card_id, done.completed_at
    from (
      select person_id, card_id from completions where recorded_at > ${view.moment} and completed_at <= ${view.moment} and ${isWanted}
      union
      select person_id, card_id from completion_corrections join completions on completions.id = completion_id
      where corrected_at > ${view.moment} and ${isWanted}
    ) pair
    join ${completionsIn(view)} done using (person_id, card_id)
    join enrolments on enrolments.id = done.enrolment_id and coalesce(expires_at > ${view.moment}, true)
    where not exists (
      select from card_versions later where later.card_id = done.card_id and change = 'retraining' and published_at <= ${view.moment}
        and (later.version > done.card_version or published_at > done.completed_at)
    ) and not exists (
      select from certificates left join certificate_endings on certificate_id = certificates.id
      where completion_id = done.id and (cause = 'revoked' or (cause is null and certificates.expires_at <= ${view.moment}))
    )
  ),
  earliest as (
    select distinct on (duty.id) duty.id as duty_id, learnt.id, learnt.completed_at from duty join learnt using (person_id, card_id)
    where coalesce(completed_at >= ${countsFrom(view)}, true) order by duty.id, completed_at, learnt.id
  )
  select duty.*,
    case when earliest.id is null or not coalesce(${isLate('done.completedAt')}, done.id is null) then done.id else earliest.id end as done_id,
    case when earliest.id is null or not coalesce(${isLate('done.completedAt')}, done.id is null) then done.completed_at else earliest.completed_at end as completed_at
  from duty
  left join ${completionsIn(view)} done on ${isOfDuty} and not coalesce(
    case when done.corrected_at > ${view.moment} then done.first_at >= ${countsFrom(view)} and done.completed_at < ${countsFrom(view)} end, false
  )
  left join earliest on earliest.duty_id = duty.id
`;

/**
 * The duties that still asked something. A settled one stays on record after its person has left the audience, so it is dropped
 * once its cycle is over. `standing` puts what is owed first.
 */
const askedOf = ({ moment }: View) => sql`
  select *, case
      when done_id is not null then 4 when status = 'exempt' then 3 when status = 'excused' or is_on_leave then 2 else 1
    end as standing
  from met
  where status = 'open' or (
    status in ('completed', 'excused', 'exempt') and coalesce(cycle = fixed_cycle, completed_at + rolls_after + interval '1 day' > ${moment}, true)
  )
`;

/** One row for each person and card. The highest priority decides its state, and those in the same state give it their earliest due date. */
const mergedOf = () => sql`
  select distinct on (person_id, card_id) person_id, card_id, unit_id, manager_id, asked_at, rank, standing, done_id, completed_at,
    case when recurs then cycle end as cycle, first_value(id) over alike as due_duty_id, first_value(due_at) over alike as due_at
  from asked
  window alike as (partition by person_id, card_id, standing, done_id order by due_at, id)
  order by person_id, card_id, rank, standing, completed_at desc, asked.due_at, id
`;

/** The start of a statement. It defines `obligation`: what each person whom the actor may read about owed on the day, whatever its `state`. */
export function withObligations(ctx: UserContext, view: View, selection: Selection) {
  const { personIds, priority = 'any' } = selection;
  const isWanted = personIds ? isAnyOf('personId', personIds) : sql`true`;
  const onlyId = personIds?.length === 1 ? personIds[0] : undefined;
  const isOfDuty = sql`done.id = duty.completion_id and ${personIds ? sql`true` : isOfAssignedCard}`;
  return sql`
    with terms as materialized (${termsOf(view, selection)}),
    place as materialized (
      select * from ${placesOn(view, sql`${isWanted} and ${isReadable(ctx, 'personId', onlyId)}`)} place where ${isChosen(ctx, view, selection)}
    ),
    duty as (${dutiesOf(view, isWanted)}),
    met as (${view.knownAt > view.moment ? metAsKnownNow(view, isWanted, isOfDuty) : metAsRecorded(view, isOfDuty)}),
    asked as (${askedOf(view)}),
    obligation as materialized (
      select *, case standing
          when 4 then case when ${isLate('completedAt')} then 'late' else 'on_time' end
          when 3 then 'exempt'
          when 2 then 'excused'
          else case when due_at + interval '1 second' <= ${view.moment} then 'overdue' else 'open' end
        end as state
      from (${mergedOf()}) merged
      where ${priority === 'any' ? sql`true` : sql`rank = ${priorities.indexOf(priority) + 1}`}
    )
  `;
}

export const isInState = ({ state }: Selection) => (state ? sql`state = ${state}` : sql`true`);

/** Aggregates rows of `obligation`. It is `jsonb`, so that its keys stay as they are. */
export const stateCounts = sql`jsonb_build_object(${sql.join(
  complianceStates.map(
    (state) => sql`${sql.lit(state)}, count(*) filter (where state = ${sql.lit(state)})`,
  ),
)})`;

/** The columns `counts` and `people`, of all of `obligation`. */
export const totals = sql`(select ${stateCounts} from obligation) as counts, (select count(distinct person_id) from obligation) as people`;
