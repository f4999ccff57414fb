import { selectOwed } from '#modules/assignments/api.ts';
import { findTimeZone } from '#modules/people/api.ts';
import { today } from '#platform/clock.ts';
import type { Context } from '#platform/context.ts';
import { invalidField, Problem } from '#platform/problem.ts';
import type { ReliefKind } from '#rules/approvals.ts';
import { fixedCycle } from '#rules/schedule.ts';

/** What a person owes of one card, and how far its due date can move. */
export async function findOwed(ctx: Context, personId: number, cardId: number) {
  const duties = await selectOwed(ctx)
    .innerJoin('assignments as assignment', 'assignment.id', 'duty.assignmentId')
    .select(['duty.id', 'duty.assignmentId', 'duty.dueDate', 'duty.cycle', 'duty.createdAt'])
    .select('assignment.schedule')
    .where('duty.personId', '=', personId)
    .where('duty.cardId', '=', cardId)
    .orderBy('duty.dueAt')
    .execute();
  const lastDates = duties.flatMap(({ schedule, cycle }) =>
    schedule && !schedule.isRolling ? (fixedCycle(schedule, cycle).lastDate ?? []) : [],
  );
  const timeZone = await findTimeZone(ctx, personId);
  return {
    duties,
    timeZone,
    today: today(ctx.clock, timeZone),
    dueDate: duties[0]?.dueDate ?? null,
    latestDueDate: lastDates.toSorted()[0] ?? null,
  };
}

export type Owed = Awaited<ReturnType<typeof findOwed>>;

/** Why this cannot be asked for or granted, if it cannot. */
export function faultIn(owed: Owed, kind: ReliefKind, untilDay: string | null) {
  const { dueDate, latestDueDate } = owed;
  if (owed.duties.length === 0) return new Problem('nothingOwed');
  if (untilDay && untilDay < owed.today) return invalidField('untilDay', 'dateInPast');
  if (kind === 'exemption') return undefined;
  if (!dueDate) return new Problem('noDueDate');
  if (!untilDay || untilDay <= dueDate) return invalidField('untilDay', 'notAfterDueDate');
  if (latestDueDate && untilDay > latestDueDate) return invalidField('untilDay', 'dueInNextCycle');
  return undefined;
}
