import { sql } from 'kysely';
import { isLeading, selectOwed } from '#modules/assignments/api.ts';
import { momentIn, today, type Clock } from '#platform/clock.ts';
import type { Context } from '#platform/context.ts';
import { approvalGates } from '#rules/gates.ts';

/** Of `duty`: the person cannot go on until an approver has answered. */
export const isWithApprover = sql<boolean>`exists (
  select from approval_requests request
  where request.person_id = duty.person_id and request.card_id = duty.card_id and request.state = 'pending'
    and request.gate = any(${approvalGates}::text[])
)`;

/** The obligations of which it is fair to remind someone, as `duty` with its `card` and `person`. */
export const selectChased = (ctx: Context) =>
  selectOwed(ctx)
    .innerJoin('people as person', 'person.id', 'duty.personId')
    .where('person.status', '=', 'active')
    .where(isLeading)
    .where(sql<boolean>`not ${isWithApprover}`);

/** Whether a reminder that was queued is still true: the card is owed, and by the same day. */
export async function isStillChased(
  ctx: Context,
  personId: number,
  { cardId, dueDate }: { cardId: number; dueDate: string },
) {
  const chased = selectChased(ctx)
    .select('duty.dueDate')
    .where('duty.personId', '=', personId)
    .where('duty.cardId', '=', cardId);
  return (await chased.execute()).some((duty) => (duty.dueDate ?? '') === dueDate);
}

/** Nobody is written to in the night. */
export const isDaytime = (clock: Clock, timeZone: string) =>
  clock.now() >= momentIn(timeZone, `${today(clock, timeZone)}T08:00`);
