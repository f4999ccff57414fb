import { sql } from 'kysely';
import { vi } from 'vitest';
import type { Context } from '#platform/context.ts';

/** The embedded database runs one transaction at a time. */
export const canOverlap = Boolean(process.env.TRELLIS_TEST_DATABASE_URL);

/** Waits until another transaction is waiting for this one. */
export async function untilItBlocks({ db }: Context): Promise<void> {
  const blocked = sql`select from pg_locks where not granted and pg_backend_pid() = any(pg_blocking_pids(pid))`;
  await vi.waitUntil(async () => (await blocked.execute(db)).rows.length > 0, 20_000);
}
