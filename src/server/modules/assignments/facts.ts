import { sql, type RawBuilder } from 'kysely';
import type { Outcome } from '#contract/assignments.ts';
import { certificateOf } from '#modules/certificates/api.ts';
import { isOpenTo, type FoundCard } from '#modules/content/api.ts';
import { isOutdated } from '#modules/learning/api.ts';
import { daysIn } from '#platform/clock.ts';
import type { Context } from '#platform/context.ts';
import { decideDuty, type Duty, type Facts, type Terms } from '#rules/duties.ts';

/** An assignment, stored or only proposed, as of one day. */
export interface Subject {
  /** 0 for one that is only proposed. */
  id: number;
  card: FoundCard;
  terms: Terms;
  timeZone: string;
  today: string;
  /** A subquery for the `id`s in its audience. */
  audience: RawBuilder<unknown>;
}

interface Row extends Pick<Facts, 'isReached' | 'isOnLeave' | 'isExempt' | 'hireDate'> {
  personId: number;
  zone: string | null;
  duty: (Omit<Duty, 'changedOn'> & { id: number; changedAt: string }) | null;
  done: { id: number; at: string; isCurrent: boolean; certificate: string | null } | null;
  /** Their current enrolment is complete, so they could not take the card again as things are. */
  isComplete: boolean;
  /** The earliest due date of what other assignments have open for the card. `infinity` stands for none. */
  otherDue: string | null;
}

/** One query for any number of people, in which each lookup is by index. */
async function findRows(ctx: Context, subject: Subject, personIds: readonly number[]) {
  const { id, card, today, audience } = subject;
  const canOpen = card.audience === 'chosen' ? isOpenTo(sql`person.id`) : sql`true`;
  const { rows } = await sql<Row>`
    select person.id as person_id, person.time_zone as zone, person.hire_date, person.status = 'on_leave' as is_on_leave,
      ${card.isLive} and person.status <> 'left' and reached.id is not null and ${canOpen} as is_reached,
      person.id in (
        select person_id from exemptions where card_id = ${card.id} and ended_at is null and coalesce(last_day >= ${today}, true)
          and coalesce(${id} = any(assignment_ids), true)
      ) as is_exempt,
      own.duty, own.other_due, taken.done, coalesce(taken.is_complete, false) as is_complete
    from people person
    join cards card on card.id = ${card.id}
    left join (select distinct id from ${audience} audience where id = any(${personIds}::bigint[])) reached on reached.id = person.id
    cross join lateral (
      select min(coalesce(due_date::text, 'infinity')) filter (where status = 'open' and assignment_id <> ${id}) as other_due,
        (array_agg(json_build_object(
          'id', duty.id, 'cycle', cycle, 'status', status, 'due_date', due_date, 'counts_from', counts_from, 'changed_at', changed_at,
          'completion', case when completion_id is not null then coalesce((
            select case when ${isOutdated('done')} then 'outdated' else 'holds' end from standing_completions done where done.id = completion_id
          ), 'void') end
        )) filter (where assignment_id = ${id} and is_latest))[1] as duty
      from duties duty where duty.person_id = person.id and duty.card_id = ${card.id}
    ) own
    left join lateral (
      select enrolment.is_current as is_complete, case when not ${isOutdated('done')} then json_build_object(
        'id', done.id, 'at', done.completed_at, 'is_current', enrolment.is_current,
        'certificate', coalesce(
          ${certificateOf(ctx, 'done.id')} ->> 'status',
          case when enrolment.expires_at > ${ctx.clock.now()} then 'valid' when enrolment.expires_at is not null then 'expired' end
        )
      ) end as done
      from enrolments enrolment join standing_completions done on done.enrolment_id = enrolment.id
      where enrolment.person_id = person.id and enrolment.card_id = ${card.id}
      order by enrolment.is_current desc, done.completed_at desc, done.id desc limit 1
    ) taken on true
    where person.id = any(${personIds}::bigint[])
  `.execute(ctx.db);
  return rows;
}

/** What should change for each of these people. It writes nothing. */
export async function findDecisions(ctx: Context, subject: Subject, personIds: readonly number[]) {
  const dayOf = daysIn(subject.timeZone);
  return (await findRows(ctx, subject, personIds)).map((row) => {
    const { duty, done } = row;
    const facts: Facts = {
      ...row,
      duty: duty && { ...duty, changedOn: dayOf(new Date(duty.changedAt)) },
      done: done && {
        ...done,
        on: dayOf(new Date(done.at)),
        certificate:
          done.certificate === null ? null : done.certificate === 'valid' ? 'valid' : 'ended',
      },
    };
    const { change, add } = decideDuty(subject.terms, facts, subject.today);
    const wanted = add ?? change;
    const isOpening = wanted?.status === 'open';
    return {
      ...row,
      change,
      add,
      mustRestart: row.isComplete && (wanted ?? duty)?.status === 'open',
      /** It is new to them, or is now due sooner. Whoever must retrain has been told so already. */
      isNews:
        isOpening &&
        !(add && add.cycle === duty?.cycle) &&
        (row.otherDue === null || (wanted.dueDate ?? 'infinity') < row.otherDue),
    };
  });
}

export type Decided = Awaited<ReturnType<typeof findDecisions>>[number];

/** For someone whom the assignment has not reached before. */
export function outcomeOf({ add, otherDue }: Decided): Outcome {
  if (!add) return 'cannotOpen';
  if (add.status === 'completed') return 'alreadyCompleted';
  if (add.status !== 'open') return 'passedOver';
  return otherDue === null ? 'assigned' : 'alreadyAssigned';
}

export function countOutcomes(decided: Decided[]): Record<Outcome, number> {
  const counts = {
    assigned: 0,
    alreadyAssigned: 0,
    alreadyCompleted: 0,
    passedOver: 0,
    cannotOpen: 0,
  };
  for (const one of decided) counts[outcomeOf(one)] += 1;
  return counts;
}
