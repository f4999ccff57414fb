import assert from 'node:assert/strict';
import { randomUUID } from 'node:crypto';
import { listRuleOptions } from '#contract/group-rules.ts';
import { createGroup } from '#contract/groups.ts';
import { startServer, trellis } from '#testing/process.ts';
import { scratchFile } from '#testing/scratch.ts';
import { repeat, secondsFor, type Result } from './measure.ts';
import { newOrganisation, signedIn } from './organisation.ts';
import { peopleFile, topManager } from './people-file.ts';

const people = 100_000;

/** Times the request that creates a group of everyone under the top manager. Its answer comes once the group is full. */
export async function fillRuleGroup(): Promise<Result | string> {
  if (!process.env.TRELLIS_TEST_DATABASE_URL)
    return 'The rule group was not measured: TRELLIS_TEST_DATABASE_URL is not set.';
  const settings = await newOrganisation('postgres');
  const imported = await trellis(settings, 'import', 'people', scratchFile(peopleFile(people + 1)));
  assert.equal(imported.code, 0, imported.stderr);

  const server = await startServer(settings);
  try {
    const { call } = await signedIn(server.url);
    const { items } = await call(listRuleOptions, { field: 'above', q: topManager });
    const conditions = [
      { field: 'above' as const, ids: items.flatMap(({ id }) => id ?? []) },
      { field: 'hireDate' as const, from: '2000-01-01' },
    ];
    const timing = await repeat(() =>
      secondsFor(async () => {
        const group = await call(createGroup, {
          name: randomUUID(),
          access: 'mandatory',
          rule: { conditions },
        });
        assert.equal(group.membersCount, people);
      }),
    );
    return { name: 'Fill a rule group of 100,000', database: 'postgres', ...timing, target: 5 };
  } finally {
    await server.stop();
  }
}
