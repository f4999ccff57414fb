import assert from 'node:assert/strict';
import { listDirectorySkills } from '#contract/skill-directory.ts';
import { startServer, trellis } from '#testing/process.ts';
import { hasReferenceData, referenceFiles } from '#testing/reference-data.ts';
import { scratchFile } from '#testing/scratch.ts';
import { repeat, secondsFor, type Result } from './measure.ts';
import { newOrganisation, runSql, signedIn } from './organisation.ts';
import { peopleFile } from './people-file.ts';

const people = 100_000;

/** Ten ratings each, among 3,000 skills. A few are common and most are rare. */
const ratingsSql = `
  select setseed(0);
  insert into skill_evidence (person_id, skill_id, level, source, recorded_at)
  select people.id, 1 + floor(3000 * random() ^ 3), 1 + floor(3 * random()), 'declared', now() from people, generate_series(1, 10)
  on conflict do nothing`;

/** Times the first page, which ranks every skill by its holders. The first run counts them, and the others reuse that. */
export async function openDirectory(): Promise<Result | string> {
  if (!process.env.TRELLIS_TEST_DATABASE_URL || !hasReferenceData)
    return 'The skills directory was not measured: it needs TRELLIS_TEST_DATABASE_URL and TRELLIS_REFERENCE_DATA.';
  const settings = await newOrganisation('postgres');
  for (const args of [
    ['people', scratchFile(peopleFile(people - 1))],
    ['taxonomy', ...referenceFiles.esco],
  ]) {
    const imported = await trellis(settings, 'import', ...args);
    assert.equal(imported.code, 0, imported.stderr);
  }
  await runSql(settings, ratingsSql, 'vacuum analyze');

  const server = await startServer(settings);
  try {
    const { call } = await signedIn(server.url);
    const timing = await repeat(() =>
      secondsFor(async () => {
        const { items } = await call(listDirectorySkills, {});
        assert.ok((items[0]?.people ?? 0) > people / 2);
      }),
    );
    return { name: 'Open the skills directory of 100,000', database: 'postgres', ...timing };
  } finally {
    await server.stop();
  }
}
