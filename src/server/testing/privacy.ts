import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { strFromU8, unzipSync } from 'fflate';
import { sql } from 'kysely';
import { vi } from 'vitest';
import { downloadOwnData } from '#contract/privacy.ts';
import type { Context } from '#platform/context.ts';
import type { createClient } from './client.ts';

/** The files of someone's export, as text. */
export async function exportOf(
  client: ReturnType<typeof createClient>,
): Promise<Record<string, string>> {
  const files = unzipSync((await client.send(downloadOwnData)).rawPayload);
  return Object.fromEntries(Object.entries(files).map(([path, bytes]) => [path, strFromU8(bytes)]));
}

export async function jobsDone({ db, org }: Context): Promise<void> {
  const due = sql`select from pgboss.job where data ->> 'orgId' = ${org.id} and state in ('created', 'active') and start_after <= now()`;
  await vi.waitUntil(async () => (await due.execute(db)).rows.length === 0, {
    timeout: 200_000,
    interval: 100,
  });
}

/** Every table of the organisation's and of the job queue, and every stored file, in which anything matches. It knows nothing of the rules. */
export async function placesWith(ctx: Context, pattern: RegExp): Promise<string[]> {
  const { rows: tables } = await sql<{ name: string }>`
    select oid::regclass::text as name from pg_class
    where relkind = 'r' and relnamespace in (current_schema()::regnamespace, 'pgboss'::regnamespace) order by relname
  `.execute(ctx.db);
  const places = [];
  for (const { name } of tables) {
    const { rows } =
      await sql`select from ${sql.raw(name)} whole where whole::text ~* ${pattern.source} limit 1`.execute(
        ctx.db,
      );
    if (rows.length > 0) places.push(name);
  }
  for (const entry of await readdir(ctx.services.config.dataDir, {
    recursive: true,
    withFileTypes: true,
  }))
    if (
      entry.isFile() &&
      pattern.test(await readFile(join(entry.parentPath, entry.name), 'latin1'))
    )
      places.push(`file ${entry.name}`);
  return places;
}
