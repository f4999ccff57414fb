import { sql } from 'kysely';
import { findTimeZone } from '#modules/people/api.ts';
import { today } from '#platform/clock.ts';
import type { UserContext } from '#platform/context.ts';
import { lock } from '#platform/db/sql.ts';
import { invalidField, Problem } from '#platform/problem.ts';

/** Call it in the transaction that adds one. */
export async function refuseIfFull(
  ctx: UserContext,
  table: 'credentials' | 'workExperiences',
  max: number,
): Promise<void> {
  await lock(ctx.db, `passport ${ctx.actor.id}`);
  const { count } = await ctx.db
    .selectFrom(table)
    .select(sql<number>`count(*)`.as('count'))
    .where('personId', '=', ctx.actor.id)
    .executeTakeFirstOrThrow();
  if (count >= max) throw new Problem('passportFull', { max });
}

export async function refuseFutureDay(ctx: UserContext, field: string, day: string) {
  if (day > today(ctx.clock, await findTimeZone(ctx, ctx.actor.id)))
    throw invalidField(field, 'dateInFuture');
}
