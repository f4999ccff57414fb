import { fork } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, existsSync, mkdirSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { addressesIn, newInstallation } from '#testing/process.ts';

/** Processes of `server-host.js` whose server has stopped. They end with this worker. */
const idleHosts = [];

function newHost() {
  const child = fork(join(import.meta.dirname, 'server-host.js'), { execArgv: [], silent: true });
  let errors = '';
  child.stderr.setEncoding('utf8').on('data', (text) => (errors += text));
  const crashed = once(child, 'close').then(() => {
    throw new Error(`The server crashed: ${errors}`);
  });
  crashed.catch(() => {});
  return { child, unlessCrashed: (promise) => Promise.race([crashed, promise]) };
}

async function startServer(kind, settings) {
  const host = idleHosts.pop() ?? newHost();
  const { child, unlessCrashed } = host;
  child.send({ settings, demo: kind === 'sample' });
  const [greeting] = await unlessCrashed(once(child.stdout, 'data'));
  return {
    ...addressesIn(String(greeting)),
    async stop() {
      child.kill();
      await unlessCrashed(once(child, 'message'));
      idleHosts.push(host);
    },
  };
}

/** The data folder that a first start leaves. One worker makes it for the whole run, and the others wait. */
async function preparedFolder(kind) {
  const claim = join(process.env.TRELLIS_SCRATCH, `prepared-${kind}`);
  const folder = join(claim, 'data');
  if (mkdirSync(claim, { recursive: true })) {
    const settings = await newInstallation();
    await (await startServer(kind, settings)).stop();
    renameSync(settings.DATA_DIR, folder);
  }
  await expect.poll(() => existsSync(folder), { timeout: 240_000, intervals: [100] }).toBe(true);
  return folder;
}

/** Starts a server of its own, `empty` or with the `sample`. Copying an embedded database is far quicker than making one. */
export async function startInstallation(kind, extra = {}) {
  const settings = await newInstallation();
  if (!settings.DATABASE_URL)
    cpSync(await preparedFolder(kind), settings.DATA_DIR, { recursive: true });
  const server = await startServer(kind, { ...settings, ...extra });
  return {
    ...server,
    async stop() {
      await server.stop();
      rmSync(settings.DATA_DIR, { recursive: true });
    },
  };
}
