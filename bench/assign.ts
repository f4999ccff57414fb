import assert from 'node:assert/strict';
import { setTimeout as pause } from 'node:timers/promises';
import { assignCard, getAssignment } from '#contract/assignments.ts';
import { createCard } from '#contract/authoring.ts';
import { listRuleOptions } from '#contract/group-rules.ts';
import { createGroup } from '#contract/groups.ts';
import { listCards } from '#contract/learning.ts';
import { startServer, trellis } from '#testing/process.ts';
import { scratchFile } from '#testing/scratch.ts';
import { repeat, secondsFor, type Result } from './measure.ts';
import { newOrganisation, signedIn } from './organisation.ts';
import { peopleFile, topManager } from './people-file.ts';

const people = 100_000;

/** Times an assignment from its request until everyone has it, with a notice and a queued mail. The library is read all the while. */
export async function assignToEveryone(): Promise<Result | string> {
  if (!process.env.TRELLIS_TEST_DATABASE_URL)
    return 'Assigning was not measured: TRELLIS_TEST_DATABASE_URL is not set.';
  const settings = await newOrganisation('postgres');
  const imported = await trellis(settings, 'import', 'people', scratchFile(peopleFile(people + 1)));
  assert.equal(imported.code, 0, imported.stderr);

  const server = await startServer(settings);
  try {
    const { call } = await signedIn(server.url);
    const { items } = await call(listRuleOptions, { field: 'above', q: topManager });
    const conditions = [{ field: 'above' as const, ids: items.flatMap(({ id }) => id ?? []) }];
    const group = await call(createGroup, {
      name: 'Everyone',
      access: 'mandatory',
      rule: { conditions },
    });

    const waits: number[] = [];
    async function assign(cardId: number) {
      const { id } = await call(assignCard, {
        cardId,
        groupIds: [group.id],
        dueDate: '2099-01-01',
      });
      let assignment = await call(getAssignment, { id });
      for (; assignment.state === 'sending'; assignment = await call(getAssignment, { id }))
        for (let turn = 0; turn < 5; turn += 1) {
          waits.push(await secondsFor(() => call(listCards, {})));
          await pause(40);
        }
      assert.equal(assignment.counts.open, people);
    }
    const timing = await repeat(async () => {
      const card = await call(createCard, {
        cardType: 'article',
        title: 'Fire safety',
        body: 'Text.',
        status: 'published',
      });
      return secondsFor(() => assign(card.id));
    });

    waits.sort((a, b) => a - b);
    return {
      name: 'Assign to 100,000',
      database: 'postgres',
      ...timing,
      rowsPerSecond: Math.round(people / timing.seconds),
      target: people / 10_000,
      meanwhile: {
        answered: waits.length,
        middle: waits[waits.length >> 1] ?? 0,
        slowest: waits.at(-1) ?? 0,
      },
    };
  } finally {
    await server.stop();
  }
}
