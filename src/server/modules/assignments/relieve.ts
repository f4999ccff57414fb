import { sql } from 'kysely';
import { endOfDay } from '#platform/clock.ts';
import type { Context } from '#platform/context.ts';
import { isAnyOf } from '#platform/db/sql.ts';
import { reconcileWhere } from './follow-changes.ts';

// What extensions and exemptions do to duties. The caller holds the person's learning lock, and keeps the reason.

export async function moveDueDates(
  ctx: Context,
  dutyIds: number[],
  dueDate: string,
  dueZone: string,
): Promise<void> {
  await ctx.db
    .updateTable('duties')
    .set({ dueDate, dueZone, dueAt: endOfDay(dueDate, dueZone), changedAt: ctx.clock.now() })
    .where(isAnyOf('id', dutyIds))
    .where('status', '=', 'open')
    .execute();
}

interface Exempt {
  personId: number;
  cardId: number;
}

const follow = (ctx: Context, { personId, cardId }: Exempt) =>
  reconcileWhere(ctx, sql`person_id = ${personId} and card_id = ${cardId}`);

export async function addExemption(
  ctx: Context,
  exemption: Exempt & { assignmentIds: number[] | null; lastDay: string | null },
): Promise<number> {
  const { id } = await ctx.db
    .insertInto('exemptions')
    .values({ ...exemption, createdAt: ctx.clock.now() })
    .returning('id')
    .executeTakeFirstOrThrow();
  await follow(ctx, exemption);
  return id;
}

/** False if someone had ended it already. */
export async function closeExemption(ctx: Context, id: number): Promise<boolean> {
  const ended = await ctx.db
    .updateTable('exemptions')
    .set({ endedAt: ctx.clock.now(), endedBy: ctx.actor.id })
    .where('id', '=', id)
    .where('endedAt', 'is', null)
    .returning(['personId', 'cardId'])
    .executeTakeFirst();
  if (ended) await follow(ctx, ended);
  return ended !== undefined;
}
