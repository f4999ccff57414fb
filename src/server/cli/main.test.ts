import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, expect, test } from 'vitest';
import { newInstallation, startServer, trellis } from '#testing/process.ts';
import { scratchFile, scratchFolder } from '#testing/scratch.ts';
import { smallEscoZips } from '#testing/small-esco.ts';

const password = 'a long password';
const setup = ['setup', '--name', 'Acme', '--admin', 'ada@example.com'];

let settings;
beforeAll(async () => {
  settings = { ...(await newInstallation()), TRELLIS_ADMIN_PASSWORD: password };
  await trellis(settings, ...setup);
});

test('people are imported and exported', async () => {
  const file = scratchFile(
    'Badge;Name;Started;Boss\n007;"Roy, Hélène";03/04/2021;\n008;Bo Li;;007\n;Nobody;;\n',
  );
  const flags = [
    'import',
    'people',
    file,
    '--map',
    'Badge=employee_id',
    '--map',
    'Started=hire_date',
  ];

  const unsure = await trellis(settings, ...flags);
  expect(unsure).toMatchObject({
    code: 1,
    stdout: '',
    stderr: expect.stringMatching(/Row 2.*03\/04\/2021.*--date-order/),
  });
  expect((await trellis(settings, ...flags, '--date-order', 'mdy', '--dry-run')).stdout).toContain(
    'nothing was changed',
  );

  const rejectedFile = join(scratchFolder(), 'rejected.csv');
  const { stdout } = await trellis(
    settings,
    ...flags,
    '--date-order',
    'dmy',
    '--json',
    '--rejected-file',
    rejectedFile,
  );
  expect(JSON.parse(stdout)).toMatchObject({
    created: 2,
    updated: 0,
    unchanged: 0,
    rejected: [{ row: 4, column: 'Badge', reason: expect.any(String) }],
    warnings: [],
  });
  expect(readFileSync(rejectedFile, 'utf8')).toContain('Nobody');

  expect((await trellis(settings, 'export', 'people')).stdout).toBe(
    `employee_id,email,first_name,last_name,job_title,department,manager_employee_id,location,hire_date,status
007,,Hélène,Roy,,,,,2021-04-03,active
008,,Bo,Li,,,007,,,active
,ada@example.com,Administrator,,,,,,,active
`,
  );
});

test('a taxonomy is imported', async () => {
  const { stdout } = await trellis(
    settings,
    'import',
    'taxonomy',
    ...smallEscoZips().map((zip) => scratchFile(zip, 'esco.zip')),
    '--json',
  );
  expect(JSON.parse(stdout)).toMatchObject({ skills: 4, roles: 2, requirements: 3, skipped: 1 });
});

test.each([
  [['import', 'people', 'missing.csv'], {}, 'There is no file at missing.csv.'],
  [
    setup,
    {},
    'There is already an organisation here. Give the new one its own host name with --host.',
  ],
  [
    setup,
    { TRELLIS_ADMIN_PASSWORD: 'short' },
    'TRELLIS_ADMIN_PASSWORD: Use at least 10 characters.',
  ],
  [['export', 'people'], { PORT: 'x' }, 'PORT must be a port number from 0 to 65535.'],
])('%j fails with one clear message', async (args, more, message) => {
  expect(await trellis({ ...settings, ...more }, ...args)).toEqual({
    code: 1,
    stdout: '',
    stderr: `${message}\n`,
  });
});

test('the server keeps others out of the embedded database, survives a kill, and stops cleanly', async () => {
  const first = await startServer(settings);
  const signedIn = await fetch(`${first.url}/api/v1/session`, {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify({ email: 'ada@example.com', password }),
  });
  const beside = await trellis(settings, 'password-link', 'ada@example.com');
  await first.stop('SIGKILL');
  expect(beside.stderr + beside.stdout).toContain(
    settings.DATABASE_URL ? '/set-password#' : 'Another Trellis process is using',
  );

  const second = await startServer({ ...settings, LOG_LEVEL: 'info' });
  const me = await fetch(`${second.url}/api/v1/me`, {
    headers: { cookie: signedIn.headers.getSetCookie()[0].split(';')[0] },
  });
  const { code, stderr } = await second.stop();
  expect([me.status, code]).toEqual([200, 0]);
  expect(
    stderr
      .split('\n')
      .filter((line) => line.startsWith('{'))
      .map((line) => JSON.parse(line)),
  ).toContainEqual(expect.objectContaining({ route: '/api/v1/me', status: 200 }));
});
