import { randomBytes } from 'node:crypto';
import { mkdtempSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import pg from 'pg';

const root = () => process.env.TRELLIS_SCRATCH ?? '';
const prefix = () => `trellis_test_${root().slice(-6).toLowerCase()}_`;

/** Never `DATABASE_URL`, which may well name someone's real data. */
const serverUrl = process.env.TRELLIS_TEST_DATABASE_URL;

export const scratchFolder = () => mkdtempSync(join(root(), 'folder-'));

export function scratchFile(content: string | Uint8Array, name = 'file.csv'): string {
  const path = join(scratchFolder(), name);
  writeFileSync(path, content);
  return path;
}

async function onServer(text: string, values?: string[]) {
  const client = new pg.Client(serverUrl);
  await client.connect();
  return client.query<{ datname: string }>(text, values).finally(() => client.end());
}

/** The address of a new, empty PostgreSQL database, or undefined when the run is on the embedded one. */
export async function scratchDatabaseUrl(): Promise<string | undefined> {
  if (!serverUrl) return undefined;
  const name = prefix() + randomBytes(4).toString('hex');
  await onServer(`create database ${name}`);
  return new URL(`/${name}`, serverUrl).href;
}

export async function dropScratchDatabases(): Promise<void> {
  if (!serverUrl) return;
  const { rows } = await onServer(
    'select datname from pg_database where starts_with(datname, $1)',
    [prefix()],
  );
  for (const { datname } of rows) await onServer(`drop database ${datname} with (force)`);
}
