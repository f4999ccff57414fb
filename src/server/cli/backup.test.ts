import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { newInstallation, startServer, trellis } from '#testing/process.ts';
import { scratchFile, scratchFolder } from '#testing/scratch.ts';

test('a server that holds the embedded database is asked for the backup, which moves to another database', async () => {
  const source = { ...(await newInstallation()), DATABASE_URL: '' };
  const path = join(scratchFolder(), 'all.trellis');
  expect((await trellis(source, 'backup', path)).stderr).toContain('no organisation here');
  const password = { TRELLIS_ADMIN_PASSWORD: 'a long password for Ada' };
  await trellis(
    { ...source, ...password },
    'setup',
    '--name',
    'Acme',
    '--admin',
    'ada@example.com',
  );

  const server = await startServer(source);
  const { port } = JSON.parse(readFileSync(join(source.DATA_DIR, 'server.json'), 'utf8'));
  const withoutToken = await fetch(`http://127.0.0.1:${port}`, { method: 'POST' });
  const backup = await trellis(source, 'backup', path);
  await server.stop();
  expect(withoutToken.status).toBe(401);
  expect(backup).toMatchObject({ code: 0, stdout: expect.stringContaining('1 organisation,') });

  const target = { ...(await newInstallation()), DATA_DIR: join(scratchFolder(), 'new') };
  const cutOff = scratchFile(readFileSync(path).subarray(0, -1), 'half.trellis');
  expect(await trellis(target, 'restore', cutOff)).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('is cut off'),
  });
  expect(existsSync(target.DATA_DIR)).toBe(false);
  expect((await trellis(target, 'restore', path)).code).toBe(0);
  expect((await trellis(target, 'export', 'people')).stdout).toContain('ada@example.com');
}, 300_000);
