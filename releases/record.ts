// Records the version in package.json, for src/server/app/releases.test.ts to hold every later commit to.
import { existsSync, mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, relative } from 'node:path';
import { parseArgs } from 'node:util';
import { gzipSync } from 'node:zlib';
import { getOpenApi } from '#contract/installation.ts';
import { readConfig } from '#platform/config.ts';
import { openDatabase } from '#platform/db/database.ts';
import { createLog } from '#platform/log.ts';
import { fileHashes, filesOfRelease, migrationHashes } from '#testing/releases.ts';
import { digestOf, readTables } from '#testing/table-contents.ts';
import { backUp } from '../src/server/app/backup/back-up.ts';
import { createHttpServer } from '../src/server/app/http.ts';
import { openInstallation } from '../src/server/app/installation.ts';
import { loadSampleOrganisation } from '../src/server/app/load-sample.ts';
import { version } from '../src/server/app/package-info.ts';

const { values } = parseArgs({ options: { replace: { type: 'boolean' } } });
const files = filesOfRelease(version);
if (existsSync(files.contents) && !values.replace) {
  process.stderr.write(
    `${version} is already recorded. Raise the version, or pass --replace if it has not been released.\n`,
  );
  process.exit(1);
}

const config = readConfig({ DATA_DIR: mkdtempSync(join(tmpdir(), 'trellis-release-')) });
const log = createLog('warn');
const database = await openDatabase({}, log);
try {
  // No job runs, so the data stands still, and those that the sample queues are in the backup.
  const installation = await openInstallation({ config, log, database, runsJobs: false });
  await loadSampleOrganisation(installation);
  const server = await createHttpServer(installation);
  const { body: openApi } = await server.inject(getOpenApi.path);
  await server.close();
  await installation.stop();

  const store = join(config.dataDir, 'files');
  const keys = readdirSync(store, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map(({ parentPath, name }) => relative(store, join(parentPath, name)));

  mkdirSync(dirname(files.backup), { recursive: true });
  await backUp({ config, database, log }, files.backup);
  const contents = {
    madeAt: new Date(),
    sealed: installation.services.secrets.seal(version),
    migrations: migrationHashes(),
    tables: digestOf(await readTables(database)),
    files: await fileHashes(installation.services, keys),
  };
  writeFileSync(files.openApi, gzipSync(openApi, { level: 9 }));
  writeFileSync(files.contents, `${JSON.stringify(contents, null, 2)}\n`);
  process.stdout.write(`Recorded ${version} in ${relative('.', dirname(files.backup))}.\n`);
} finally {
  await database.close();
  rmSync(config.dataDir, { recursive: true, force: true });
}
