import { sql } from 'kysely';
import { vi } from 'vitest';
import { dailyRound } from '#modules/assignments/api.ts';
import { recordCompletion } from '#modules/learning/api.ts';

/** Waits until no job about assignments is queued or running. */
export async function settled({ ctx }): Promise<void> {
  const busy = sql`select from pgboss.job
    where data ->> 'orgId' = ${ctx.org.id} and name like 'assignments.%' and state < 'completed'`;
  await vi.waitUntil(async () => (await busy.execute(ctx.db)).rows.length === 0, {
    timeout: 60_000,
    interval: 10,
  });
}

/** Goes to the morning of a day, once the work of the last one is done, and runs what the schedule would. */
export async function goTo(org, day: string, { isDown = false } = {}): Promise<void> {
  await settled(org);
  org.clock.set(`${day}T09:00:00Z`);
  if (!isDown) await dailyRound.run(org.ctx, undefined);
}

/** Without a session, which would not outlast a jump in time. It is false if the person had no attempt to complete. */
export const complete = (org, personId: number, cardId: number) =>
  recordCompletion(org.ctx, { personId, cardId, source: 'self' });

/** Each person's duties in order, such as `1 completed 2025-04-30`: the cycle, the status and the due date. */
export async function dutiesByName(org): Promise<Record<string, string[]>> {
  await settled(org);
  const { rows } = await sql`
    select name, array_agg(concat_ws(' ', cycle, duties.status, due_date) order by duties.id) as duties
    from duties join people on people.id = person_id group by name
  `.execute(org.ctx.db);
  return Object.fromEntries(rows.map(({ name, duties }) => [name, duties]));
}
