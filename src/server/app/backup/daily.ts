import { mkdir, readdir, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { unfinishedSuffix } from '#platform/backup/write-whole.ts';
import { ignoreMissing } from '#platform/file-store/work-folder.ts';
import type { Installation } from '../installation.ts';
import { backUp } from './back-up.ts';

const lookEveryMs = 10 * 60_000;
const [hourMs, dayMs] = [3_600_000, 86_400_000];
const dailyName = /^daily-(\d{4}-\d\d-\d\dT\d\d)(\d\d)Z\.trellis$/;

const madeAt = (name: string) => new Date(name.replace(dailyName, '$1:$2Z'));
const namesIn = async (folder: string) => (await readdir(folder).catch(ignoreMissing)) ?? [];

/** Makes a backup unless there has been one since the hour last came round, so a server that was off catches up. */
export async function backUpIfDue(installation: Installation, signal?: AbortSignal): Promise<void> {
  const { services, database, metrics, log, clock } = installation;
  const { folder, keep, hour } = services.config.dailyBackups;
  if (keep === 0 || (await installation.organisations()).length === 0) return;

  const now = clock.now();
  const names = await namesIn(folder);
  // One from the future, made under a wrong clock, must neither put off the next nor outlast it.
  const earlier = names.filter((name) => dailyName.test(name) && madeAt(name) <= now).toSorted();
  const latest = earlier.map(madeAt).at(-1);
  if (latest) metrics?.noteBackup(latest);
  const dayOf = (time: Date) => Math.floor((time.getTime() - hour * hourMs) / dayMs);
  if (latest && dayOf(latest) === dayOf(now)) return;

  await mkdir(folder, { recursive: true, mode: 0o700 });
  const remove = (name: string) => rm(join(folder, name), { force: true });
  for (const name of names)
    if (name.startsWith('daily-') && name.endsWith(unfinishedSuffix)) await remove(name);

  const path = join(folder, `daily-${now.toISOString().slice(0, 16).replace(':', '')}Z.trellis`);
  const summary = await backUp({ config: services.config, database, log, signal }, path);
  metrics?.noteBackup(now);
  log.info({ path, rows: summary.rows, files: summary.files }, 'daily backup made');
  // Only now, so that a run of failures never leaves none.
  for (const name of earlier.toReversed().slice(keep - 1)) await remove(name);
}

/** Returns the function that stops them. */
export function startDailyBackups(installation: Installation): () => Promise<void> {
  const stopping = new AbortController();
  let underWay: Promise<void> | undefined;
  const timer = setInterval(() => {
    underWay ??= backUpIfDue(installation, stopping.signal)
      .catch((err: unknown) => {
        if (!stopping.signal.aborted) installation.log.error({ err }, 'the daily backup failed');
      })
      .finally(() => (underWay = undefined));
  }, lookEveryMs);

  return async () => {
    clearInterval(timer);
    stopping.abort();
    await underWay;
  };
}
