import * as fc from 'fast-check';
import { sql } from 'kysely';
import { beforeAll, expect, test } from 'vitest';
import { listMySkills } from '#contract/skills.ts';
import { evidenceSources } from '#rules/skill-level.ts';
import { newOrganisation } from '#testing/organisation.ts';
import { currentLevels } from './current-levels.ts';
import { findHeldSkills } from './held-skills.ts';
import { recordEvidence } from './record-evidence.ts';

let org, skillIds, peers;
beforeAll(async () => {
  org = await newOrganisation();
  skillIds = await org.skills(Array.from({ length: 300 }, (_, index) => `S${index}`));
  peers = [];
  for (const name of ['Ann', 'Ben', 'Cy', 'Di', 'Ed']) peers.push((await org.person(name)).id);
});

test('two peer ratings leave no trace, and three show only as their average', async () => {
  const person = await org.person('Rated');
  const rate = (peer, level) =>
    recordEvidence(org.ctx, [
      {
        personId: person.id,
        skillId: skillIds[0],
        level,
        source: 'peer',
        originId: peers[peer],
        confirmedBy: peers[peer],
      },
    ]);
  await rate(0, 1);
  await rate(1, 3);
  await rate(0, 3);
  expect(await person.call(listMySkills)).toEqual({ items: [], total: 0 });

  await rate(2, 2);
  const [skill] = (await person.call(listMySkills)).items;
  expect(skill).toMatchObject({ level: 2, isVerified: true });
  expect(skill.evidence).toEqual([
    {
      source: 'peer',
      level: 2,
      peerCount: 3,
      origin: null,
      isVerified: true,
      status: 'counts',
      recordedAt: org.clock.now().toISOString(),
      expiresAt: null,
    },
  ]);
});

test('on random evidence, the level in SQL is the level in TypeScript', async () => {
  const { id: personId } = await org.person('Random');
  const day = (days) => new Date(org.clock.now().getTime() + days * 86_400_000);
  const piece = fc.record({
    source: fc.constantFrom(...evidenceSources, 'peer', 'peer', 'peer'),
    level: fc.integer({ min: 1, max: 3 }),
    by: fc.constantFrom(...peers),
    isVerified: fc.boolean(),
    recorded: fc.integer({ min: -3, max: 0 }),
    expires: fc.constantFrom(null, null, null, -1, 0, 1),
  });
  const lists = await fc.sample(
    fc.uniqueArray(piece, { selector: ({ source, by }) => source + by, maxLength: 12 }),
    { seed: 1, numRuns: skillIds.length },
  );
  const rows = lists.flatMap((pieces, index) =>
    pieces.map(({ source, level, by, isVerified, recorded, expires }) => ({
      personId,
      source,
      level,
      skillId: skillIds[index],
      originId: by,
      confirmedBy: isVerified || source === 'peer' ? by : null,
      recordedAt: day(recorded),
      expiresAt: expires === null ? null : day(expires),
    })),
  );
  await org.ctx.db.insertInto('skillEvidence').values(rows).execute();

  const inSql = await org.ctx.db
    .selectFrom(currentLevels(org.ctx, sql`person_id = ${personId}`).as('held'))
    .selectAll()
    .orderBy('skillId')
    .execute();
  const held = [...(await findHeldSkills(org.ctx, personId))];
  expect(inSql).toEqual(
    held
      .filter(([, { level }]) => level > 0)
      .map(([skillId, { level, isVerified }]) => ({ personId, skillId, level, isVerified }))
      .toSorted((a, b) => a.skillId - b.skillId),
  );
  const shown = held.flatMap(([, { evidence }]) => evidence);
  expect(new Set(shown.map(({ status }) => status)).size).toBe(3);
  expect(shown.filter(({ peerCount }) => peerCount).length).toBeGreaterThan(10);
});
