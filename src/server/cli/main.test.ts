import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, expect, test } from 'vitest';
import { newInstallation, startServer, trellis, trellisReading } from '#testing/process.ts';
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

test('history is imported once, with its totals', async () => {
  const file = scratchFile(
    'Email,Course,Completed,Time\nada@example.com,Ladders,03/04/2021,90\n,Ladders,,\n',
  );
  const flags = ['import', 'history', file, '--date-order', 'dmy', '--map', 'Time=minutes'];
  expect((await trellis(settings, ...flags)).stdout).toContain(
    'In all: 2 read = 1 new + 0 already recorded + 0 repeated + 0 skipped + 1 rejected. People: 1. Hours: 1.5.',
  );
  expect(
    JSON.parse((await trellis(settings, ...flags, '--json', '--dry-run')).stdout),
  ).toMatchObject({
    new: 0,
    known: 1,
    courses: [{ title: 'Ladders', match: 'earlier', minutes: 90 }],
    rejections: [{ row: 3, column: 'Email' }],
  });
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

  const own = scratchFile(
    'Role,Skill,Level\nGrower,Trim vines,Advanced\nGrower,Weeding,Guru\n',
    'own.csv',
  );
  const checked = await trellis(settings, 'import', 'taxonomy', own, '--json', '--dry-run');
  expect(JSON.parse(checked.stdout)).toMatchObject({
    newSkills: 0,
    newRoles: 1,
    rejections: [{ file: 'own.csv', row: 3, column: 'Level' }],
  });
});

test('skills are detected line by line, best first', async () => {
  await trellis(
    settings,
    'import',
    'taxonomy',
    scratchFile('Skill\nWelding\nTIG welding\nBrazing\n', 'own.csv'),
  );
  const lines = `Brazing and TIG welding\r\n\nNothing here\n${'Far too long. '.repeat(100)}Brazing`;
  expect((await trellisReading(lines, settings, 'skills', 'detect', '--top', '2')).stdout).toBe(
    '["TIG welding","Brazing"]\n[]\n[]\n["Brazing"]\n',
  );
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
  const { stdout: token } = await trellis(settings, 'token', 'create', 'Script');
  expect(token).toMatch(/^trellis_\S+\n$/);
  const first = await startServer(settings);
  for (const path of ['/api/v1/me', '/scim/v2/Users']) {
    const headers = { authorization: `Bearer ${token.trim()}` };
    expect(await (await fetch(first.url + path, { headers })).text()).toContain('ada@example.com');
  }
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

test('the rescue commands give a role, and undo what keeps an administrator out', async () => {
  const said = async (...args) => {
    const { stdout, stderr } = await trellis(settings, ...args);
    return stdout + stderr;
  };
  expect(await said('grant', 'admin', 'ada@example.com')).toBe(
    'ada@example.com has the role admin.\n',
  );
  expect(await said('reset', 'setting', 'allowedAddresses')).toBe('allowedAddresses is now [].\n');
  expect(await said('reset', 'mfa', 'nobody')).toContain('Nobody who is still here');
});

test('the audit chain is verified, also against a hash that was noted earlier', async () => {
  const { hash, fault } = JSON.parse((await trellis(settings, 'audit', 'verify', '--json')).stdout);
  expect({ hash, fault }).toEqual({ hash: expect.stringMatching(/^\w{64}$/), fault: null });
  expect(await trellis(settings, 'audit', 'verify', '--known-hash', '0'.repeat(64))).toEqual({
    code: 1,
    stdout: '',
    stderr: 'The known hash is not in the chain, so the log was cut short or written afresh.\n',
  });
});
