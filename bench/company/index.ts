import { newInstallation, type Settings } from '#testing/process.ts';
import { withServerSql } from '../organisation.ts';
import { buildCompany } from './build.ts';
import type { Size } from './size.ts';

export { everyoneId, headersOf } from './people.ts';
export { sizes, type Size } from './size.ts';

export const databaseOf = ({ DATABASE_URL = '' }: Settings) =>
  new URL(DATABASE_URL).pathname.slice(1);

export const isKept = (database: string) =>
  withServerSql(
    async (sql) => (await sql('select from pg_database where datname = $1', [database])).length > 0,
  );

/** With `TRELLIS_BENCH_KEEP=NAME`, a company is kept as the database `NAME_full` or `NAME_tenth`, and later runs start from it. */
async function findOriginal(size: Size): Promise<string> {
  const kept = process.env.TRELLIS_BENCH_KEEP && `${process.env.TRELLIS_BENCH_KEEP}_${size.name}`;
  if (kept && (await isKept(kept))) return kept;

  process.stderr.write(`Building a company of ${size.people.toLocaleString('en')} people ...\n`);
  const built = databaseOf(await buildCompany(size));
  if (kept) await withServerSql((sql) => sql(`alter database ${built} rename to ${kept}`));
  return kept || built;
}

const originals = new Map<Size, Promise<string>>();

/** Lends an installation that holds a fresh copy of the company, which is built once in a run. */
export async function withCompany<T>(size: Size, work: (settings: Settings) => Promise<T>) {
  const original = originals.get(size) ?? findOriginal(size);
  originals.set(size, original);
  return withCopyOf(await original, work);
}

export async function withCopyOf<T>(template: string, work: (settings: Settings) => Promise<T>) {
  const settings = await newInstallation();
  const copy = databaseOf(settings);
  const drop = () => withServerSql((sql) => sql(`drop database ${copy} with (force)`));
  await drop();
  await withServerSql((sql) =>
    sql(`create database ${copy} template ${template} strategy file_copy`),
  );
  return work(settings).finally(drop);
}
