import { sql } from 'kysely';
import type { AssignmentState, Deadline } from '#contract/assignments.ts';
import { isOpenTo } from '#modules/content/api.ts';
import type { Context } from '#platform/context.ts';
import { priorities, type Priority } from '#rules/assignments.ts';

// A person owes a card once, however many assignments ask for it. That obligation is not stored: it is their open duty that is
// due first, with the highest priority of them all. Everything here reads `duties as duty`.

/** The others that are the same obligation, with the duty itself. */
const isSibling = sql`other.person_id = duty.person_id and other.card_id = duty.card_id and other.status = duty.status
  and (other.id = duty.id or duty.status = 'open' or other.completion_id = duty.completion_id)`;

/** Whether the duty stands for its obligation. */
export const isLeading = sql<boolean>`not exists (
  select from duties other where ${isSibling}
    and (coalesce(other.due_at, 'infinity'), other.id) < (coalesce(duty.due_at, 'infinity'), duty.id)
)`;

export const highestPriority = sql<Priority>`(
  select priority from duties other join assignments on assignments.id = other.assignment_id where ${isSibling}
  order by array_position(${priorities}::text[], priority) limit 1
)`;

/** A new cycle, or retraining, makes an enrolment before the person has done anything. */
const isUntouched = sql`(enrolment.outdated_completion_at is not null and enrolment.active_at = enrolment.started_at and enrolment.percent = 0)`;

/** A deadline includes the whole of its last second. */
export const isPastDue = (now: Date) => sql<boolean>`(duty.due_at + interval '1 second' <= ${now})`;

/** It also reads the current `enrolment`. */
export const stateAt = (now: Date) => sql<AssignmentState>`case
  when duty.status <> 'open' then duty.status
  when ${isPastDue(now)} then 'overdue'
  when enrolment.id is null or ${isUntouched} then 'not_started'
  else 'in_progress'
end`;

/** As `stateAt`, with no `enrolment` joined. It is looked up only where the state depends on it, which is quicker for many duties. */
export const ownStateAt = (now: Date) => sql<AssignmentState>`case
  when duty.status <> 'open' then duty.status
  when ${isPastDue(now)} then 'overdue'
  when (
    select not ${isUntouched} from enrolments enrolment
    where enrolment.person_id = duty.person_id and enrolment.card_id = duty.card_id and enrolment.is_current
  ) then 'in_progress'
  else 'not_started'
end`;

export const deadline = sql<Deadline | null>`case when duty.due_at is not null
  then json_build_object('day', duty.due_date, 'time_zone', duty.due_zone, 'at', duty.due_at) end`;

/** A duty whose card is archived or closed to the person is about to lapse, and is left out at once. */
const isTakeable = sql<boolean>`(card.status = 'published' and ${isOpenTo(sql`duty.person_id`)})`;

const selectWithCards = ({ db }: Context) =>
  db.selectFrom('duties as duty').innerJoin('cards as card', 'card.id', 'duty.cardId');

/** The open duties, with their `card`. */
export const selectOpen = (ctx: Context) =>
  selectWithCards(ctx).where('duty.status', '=', sql.lit('open')).where(isTakeable);

/** As `selectOpen`, with the current `enrolment`. */
export const selectOwed = (ctx: Context) =>
  selectOpen(ctx).leftJoin('enrolments as enrolment', (join) =>
    join
      .onRef('enrolment.cardId', '=', 'duty.cardId')
      .onRef('enrolment.personId', '=', 'duty.personId')
      .on(sql<boolean>`enrolment.is_current`),
  );

/** Whether the duty, with its `card`, is owed or has been completed, missed, excused or exempted. */
export const isOnRecord = sql<boolean>`(duty.status in ('completed', 'missed', 'excused', 'exempt') or (duty.status = 'open' and ${isTakeable}))`;

/** As `selectOpen`, with all that are on record. */
export const selectOnRecord = (ctx: Context) => selectWithCards(ctx).where(isOnRecord);
