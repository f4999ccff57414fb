import { execFile } from 'node:child_process';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { promisify } from 'node:util';
import { startServer, type Settings } from '#testing/process.ts';
import { databaseOf, isKept, withCompany, withCopyOf, type Size } from '../company/index.ts';
import { sessionsSql } from '../company/people.ts';
import { runSql, withServerSql, withSql } from '../organisation.ts';

export interface Served {
  settings: Settings;
  origin: string;
  pid: number | undefined;
}

/** The company has no quizzes, classes, certificates, plans and so on. The sample organisation brings some of each. */
async function pourSample({ people }: Size, settings: Settings) {
  await promisify(execFile)(
    process.execPath,
    [join(import.meta.dirname, 'pour-sample.ts'), String(people)],
    {
      env: { ...process.env, ...settings },
    },
  );
  await settle(settings);
}

/** Lets the jobs run that the sample has left, and signs its people in. */
async function settle(settings: Settings) {
  const server = await startServer(settings);
  await withSql(settings, async (sql) => {
    const waiting = `select from pgboss.job where state in ('created', 'active') and start_after <= now() limit 1`;
    while ((await sql(waiting)).length > 0) await sleep(500);
  }).finally(() => server.stop());
  await runSql(settings, sessionsSql, 'vacuum analyze');
}

/** With `TRELLIS_BENCH_KEEP=NAME` it is kept too, as `NAME_full_sampled` or `NAME_tenth_sampled`, with its files in the temporary folder. */
async function withSampled<T>(size: Size, work: (settings: Settings) => Promise<T>) {
  const name = process.env.TRELLIS_BENCH_KEEP;
  const kept = name && `${name}_${size.name}_sampled`;
  const withFiles = (settings: Settings) =>
    kept ? { ...settings, DATA_DIR: join(tmpdir(), `trellis-${kept}`) } : settings;
  if (kept && (await isKept(kept))) return withCopyOf(kept, (copy) => work(withFiles(copy)));

  return withCompany(size, async (copy) => {
    process.stderr.write(`Adding the sample to ${size.people.toLocaleString('en')} people ...\n`);
    await pourSample(size, withFiles(copy));
    if (kept)
      await withServerSql((sql) =>
        sql(`create database ${kept} template ${databaseOf(copy)} strategy file_copy`),
      );
    return work(withFiles(copy));
  });
}

/** The server runs no jobs, so that no scheduled one falls into an endpoint's time. */
export const onSampledStage = <T>(size: Size, work: (served: Served) => Promise<T>) =>
  withSampled(size, async (settings) => {
    const server = await startServer(settings, '--no-jobs');
    return work({ settings, origin: server.url, pid: server.pid }).finally(() => server.stop());
  });
