import { createReadStream } from 'node:fs';
import { stat } from 'node:fs/promises';
import { basename } from 'node:path';
import { storeImportFile, type StoredFile } from '#modules/files/api.ts';
import { readConfig, type Config } from '#platform/config.ts';
import type { Context } from '#platform/context.ts';
import { openDatabase } from '#platform/db/database.ts';
import { createLog } from '#platform/log.ts';
import { openInstallation, organisationAt, type Installation } from '../app/installation.ts';

interface Server {
  config: Config;
  runsJobs: boolean;
  /** Long work to do first. Jobs would meanwhile time out waiting for the embedded database's one connection. */
  beforeJobs?: (installation: Installation) => Promise<void>;
}

/** Opens and migrates the installation that the environment describes, and closes it afterwards. */
export async function withInstallation(
  kind: 'command' | Server,
  work: (installation: Installation) => Promise<void>,
): Promise<void> {
  const isCommand = kind === 'command';
  const config = isCommand ? readConfig(process.env) : kind.config;
  const log = createLog(config.logLevel ?? (isCommand ? 'warn' : 'info'));
  const database = await openDatabase(config, log);
  async function run(runsJobs: boolean, use: typeof work) {
    const installation = await openInstallation({ config, log, database, runsJobs });
    await use(installation).finally(() => installation.stop());
  }

  try {
    if (!isCommand && kind.beforeJobs) await run(false, kind.beforeJobs);
    await run(!isCommand && kind.runsJobs, work);
  } finally {
    await database.close();
  }
}

export function withOrganisation(
  host: string | undefined,
  work: (ctx: Context) => Promise<void>,
): Promise<void> {
  return withInstallation('command', async (installation) => {
    const all = await installation.organisations();
    if (all.length === 0)
      throw new Error(
        'There is no organisation yet. Create one with: trellis setup --name NAME --admin EMAIL',
      );

    const org = host
      ? all.find((candidate) => candidate.host === host.toLowerCase())
      : organisationAt(all, undefined);
    const hosts = all.flatMap((candidate) => candidate.host ?? []).join(', ') || 'none';
    if (!org)
      throw new Error(`Name an organisation with --host. The host names here are: ${hosts}.`);
    await work(installation.contextFor(org));
  });
}

export async function findLocalFile(path: string) {
  const stats = await stat(path).catch(() => undefined);
  if (!stats || stats.isDirectory()) throw new Error(`There is no file at ${path}.`);
  return stats;
}

export async function storeLocalFile(ctx: Context, path: string): Promise<StoredFile> {
  const stats = await findLocalFile(path);
  const content = { [Symbol.asyncIterator]: () => createReadStream(path)[Symbol.asyncIterator]() };
  return storeImportFile(ctx, basename(path), { content, declaredSize: stats.size });
}
