import { readdirSync, readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { getAnalytics } from '#contract/analytics.ts';
import { verifyAuditLog } from '#contract/audit.ts';
import { signIn } from '#contract/identity.ts';
import { getOpenApi } from '#contract/installation.ts';
import { refreshFacts } from '#modules/analytics/api.ts';
import { breakingChanges } from '#testing/api-changes.ts';
import { createClient } from '#testing/client.ts';
import { fileHashes, filesOfRelease, migrationHashes, releasesFolder } from '#testing/releases.ts';
import { newTarget } from '#testing/restored.ts';
import { digestOf, readTables } from '#testing/table-contents.ts';

const versions = readdirSync(releasesFolder).filter((name) => /^\d/.test(name));

/**
 * Tables whose rows a migration moves or rewrites on purpose, by that migration's name. Each needs a test
 * of its own that nothing is lost, as in upgrade.test.ts. Every other row must come through unchanged.
 */
const reshapedBy: Record<string, string[]> = {
  // They are made again from the other tables, which the test below checks.
  '0055-fact-columns': ['fact_blocks', 'fact_refreshes'],
};

test('a release has been recorded', () => {
  expect(versions).not.toEqual([]);
});

test.each(versions)(
  'the data and the API of %s are whole in this commit',
  async (version) => {
    const files = filesOfRelease(version);
    const recorded = JSON.parse(readFileSync(files.contents, 'utf8'));
    const recordedApi = JSON.parse(gunzipSync(readFileSync(files.openApi)).toString());
    expect(migrationHashes(), 'A released migration is never edited').toMatchObject(
      recorded.migrations,
    );

    await using target = await newTarget({ now: new Date(recorded.madeAt) });
    await target.restore(files.backup);
    const restored = await readTables(target.database);
    expect(digestOf(restored)).toEqual(recorded.tables);

    const { installation, server } = await target.open();
    const migrated = await readTables(target.database, restored);
    const reshaped = Object.entries(reshapedBy).flatMap(([name, tables]) =>
      name in recorded.migrations ? [] : tables,
    );
    const withLostRows = Object.keys(restored).filter(
      (table) =>
        !reshaped.includes(table.split('.')[1]) &&
        !new Set(restored[table].rows).isSubsetOf(new Set(migrated[table]?.rows)),
    );
    expect(withLostRows).toEqual([]);
    const { services } = installation;
    expect(await fileHashes(services, Object.keys(recorded.files))).toEqual(recorded.files);
    expect(services.secrets.open(recorded.sealed)).toBe(version);

    const admin = createClient(server, 'localhost');
    expect(breakingChanges(recordedApi, await admin.call(getOpenApi))).toEqual([]);

    // Whatever can be read with no input, or about the first of its kind, is read from the old data.
    await admin.call(signIn, { email: 'admin@demo.test', password: 'trellis-demo-password' });
    const answers = [];
    for (const [path, { get }] of Object.entries(recordedApi.paths)) {
      if (!get?.responses[200]?.content?.['application/json']) continue;
      const url = path.replaceAll(/\{\w+\}/g, '1');
      answers.push({
        path,
        status: (await server.inject({ url, headers: admin.headers() })).statusCode,
      });
    }
    expect(answers.filter(({ status }) => status >= 500)).toEqual([]);
    expect(answers.filter(({ status }) => status === 200).length).toBeGreaterThan(
      answers.length / 2,
    );
    expect((await admin.call(verifyAuditLog)).fault).toBeNull();

    const organisation = await installation.db
      .selectFrom('organisations')
      .selectAll()
      .executeTakeFirst();
    await refreshFacts.run(installation.contextFor(organisation), undefined);
    const { headlines } = await admin.call(getAnalytics, { dashboard: 'learning' });
    expect(headlines.find(({ figure }) => figure === 'completions').value).toBeGreaterThan(0);
  },
  300_000,
);
