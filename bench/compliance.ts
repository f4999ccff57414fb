import assert from 'node:assert/strict';
import { createCard } from '#contract/authoring.ts';
import { getComplianceSummary } from '#contract/compliance.ts';
import { startServer, trellis } from '#testing/process.ts';
import { scratchFile } from '#testing/scratch.ts';
import { campaignsSql } from './campaigns.ts';
import { repeat, secondsFor, type Result } from './measure.ts';
import { newOrganisation, runSql, signedIn } from './organisation.ts';
import { peopleFile } from './people-file.ts';

const people = 100_000;

/** Times the first page of the report, for a day in the first of two years of three campaigns. */
export async function reportCompliance(): Promise<Result | string> {
  if (!process.env.TRELLIS_TEST_DATABASE_URL)
    return 'The compliance report was not measured: TRELLIS_TEST_DATABASE_URL is not set.';
  const settings = await newOrganisation('postgres');
  const imported = await trellis(settings, 'import', 'people', scratchFile(peopleFile(people - 1)));
  assert.equal(imported.code, 0, imported.stderr);

  const server = await startServer(settings);
  try {
    const { call } = await signedIn(server.url);
    for (const title of ['Fire safety', 'Data protection', 'Code of conduct'])
      await call(createCard, { cardType: 'article', title, body: 'Text.', status: 'published' });
    await runSql(settings, campaignsSql);
    const timing = await repeat(() =>
      secondsFor(async () =>
        assert.equal((await call(getComplianceSummary, { day: '2024-06-01' })).people, people),
      ),
    );
    return { name: 'Report compliance of 100,000', database: 'postgres', ...timing };
  } finally {
    await server.stop();
  }
}
