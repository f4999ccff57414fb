import * as fc from 'fast-check';
import { sql } from 'kysely';
import { beforeAll, expect, test } from 'vitest';
import { getOpportunityMatch } from '#contract/opportunities.ts';
import { compareCandidates, listCandidates } from '#contract/sourcing.ts';
import { createVacancy } from '#contract/vacancies.ts';
import { recordEvidence } from '#modules/skills/api.ts';
import { fromNow } from '#platform/clock.ts';
import { evidenceSources } from '#rules/skill-level.ts';
import { newOrganisation } from '#testing/organisation.ts';

const names = Array.from({ length: 14 }, (_, index) => `S${index}`);
const pairs = [
  [0, 1],
  [0, 2],
  [1, 3],
  [5, 9],
  [9, 12],
  [7, 8],
];

let org, ids, people, raters;
beforeAll(async () => {
  org = await newOrganisation();
  ids = await org.skills(
    names,
    pairs.map((pair) => pair.map((number) => names[number])),
  );
  [people, raters] = [[], []];
  for (const name of ['R1', 'R2', 'R3', 'R4']) raters.push((await org.person(name)).id);
  // People are scored in ranges of ids, so some are put on both sides of a range's edge.
  for (const next of [100, 4095, 4096, 4097, 20_000]) {
    await sql`select setval(pg_get_serial_sequence('people', 'id'), ${next}, false)`.execute(
      org.ctx.db,
    );
    people.push(await org.person(`P${next}`));
  }
});

/** Each need is `[skill number, is required, level]`. */
const post = async (needs) =>
  (
    await org.admin.call(createVacancy, {
      title: 'V',
      description: 'D',
      status: 'published',
      skillDetails: needs.map(([number, isRequired, level]) => ({
        id: ids[number],
        isRequired,
        level,
      })),
    })
  ).id;

async function give(piecesOfEach) {
  await org.ctx.db.deleteFrom('skillEvidence').execute();
  await recordEvidence(
    org.ctx,
    piecesOfEach.flatMap((pieces, index) =>
      pieces.map(({ skill, level, source = 'declared', rater, isConfirmed, age = 0, lasts }) => ({
        personId: people[index].id,
        skillId: ids[skill],
        level,
        source,
        originId: raters[rater],
        confirmedBy:
          source === 'peer' || source === 'manager' || isConfirmed ? raters[rater] : null,
        recordedAt: fromNow(org.clock, -age, 'days'),
        expiresAt: typeof lasts === 'number' ? fromNow(org.clock, lasts, 'days') : null,
      })),
    ),
  );
}

const rank = async (vacancyId, more) =>
  (await org.admin.call(listCandidates, { vacancyId, ...more })).items;

function expectAgreement(levelCount, numRuns) {
  const [skill, level] = [fc.nat(names.length - 1), fc.integer({ min: 1, max: levelCount })];
  const need = fc.tuple(skill, fc.constantFrom(true, false, false), fc.option(level));
  const needs = fc.uniqueArray(need, {
    selector: ([one]) => one,
    minLength: 1,
    size: 'max',
    maxLength: 14,
  });
  // Few ages and raters, so that ties in time and enough peers are common. What lasts 0 days has just expired.
  const piece = fc.record({
    level,
    source: fc.constantFrom(...evidenceSources, 'peer', 'peer', 'peer', 'peer'),
    rater: fc.nat(3),
    isConfirmed: fc.boolean(),
    age: fc.nat(2),
    lasts: fc.constantFrom(null, null, null, null, 1, 0, -1),
  });
  const evidence = fc
    .array(fc.array(piece, { maxLength: 8 }), { minLength: 14, maxLength: 14 })
    .map((bySkill) => bySkill.flatMap((all, one) => all.map((each) => ({ ...each, skill: one }))));

  async function agrees(needed, piecesOfEach) {
    await give(piecesOfEach);
    const vacancyId = await post(needed);
    const ranked = await rank(vacancyId);
    const scores = ranked.map(({ match }) => match.exactScore);
    expect(scores).toEqual(scores.toSorted((a, b) => b - a));

    for (const person of people) {
      const { match, fullScore } = ranked.find((row) => row.person.id === person.id);
      expect(await person.call(getOpportunityMatch, { id: vacancyId })).toMatchObject(match);
      expect(fullScore).toBe(match.score);
    }

    const verified = await rank(vacancyId, { evidence: 'verified', pageSize: 4 });
    const candidates = verified.map(({ id }) => id).join();
    const compared = await org.admin.call(compareCandidates, {
      vacancyId,
      candidates,
      evidence: 'verified',
    });
    expect(compared.items).toMatchObject(verified.map(({ match }) => ({ explanation: match })));

    const { score } = ranked[2].match;
    expect(await rank(vacancyId, { minScore: score, maxScore: score })).toEqual(
      ranked.filter(({ match }) => match.score === score),
    );
  }
  const ofEach = fc.array(evidence, { minLength: 5, maxLength: 5 });
  return fc.assert(fc.asyncProperty(needs, ofEach, agrees), {
    seed: levelCount,
    numRuns,
    endOnFailure: true,
  });
}

test('on random evidence, the ranking gives each person the score that they see themselves', () =>
  expectAgreement(3, 25));

test('a score on the edge of a band is in the lower one, and a half is rounded up', async () => {
  const thirds = (count, isRequired, from = 0) =>
    Array.from({ length: count }, (_, index) => [
      [4, 6, 10, 11, 13, 5][from + index],
      isRequired,
      3,
    ]);
  const at = (needs, levels) => levels.map((level, index) => ({ skill: needs[index][0], level }));
  const cases = [
    [thirds(2, true), [1, 2], { exactScore: 50, level: 'low' }],
    [thirds(4, true), [2, 2, 2, 3], { exactScore: 75, level: 'fair' }],
    [
      [...thirds(3, true), ...thirds(2, false, 3)],
      [3, 3, 2, 1, 2],
      { exactScore: 85, level: 'good' },
    ],
    [
      [...thirds(3, true), ...thirds(2, false, 3)],
      [3, 3, 2, 2, 2],
      { score: 87, level: 'excellent' },
    ],
    [[...thirds(4, true), ...thirds(1, false, 4)], [1], { exactScore: 7.5, score: 8 }],
  ];
  for (const [needs, levels, expected] of cases) {
    await give([at(needs, levels)]);
    const vacancyId = await post(needs);
    const [{ match }] = await rank(vacancyId);
    expect(match).toMatchObject(expected);
    expect(await people[0].call(getOpportunityMatch, { id: vacancyId })).toMatchObject(match);
    expect(await rank(vacancyId, { minScore: match.score })).toHaveLength(1);
    expect(await rank(vacancyId, { minScore: match.score + 1 })).toEqual([]);
    expect(await rank(vacancyId, { minScore: 1, maxScore: match.score - 1 })).toEqual([]);
  }
});

test('people are ranked before paging, and those with nothing to show come last', async () => {
  await give([
    [],
    [{ skill: 1, level: 2 }],
    [],
    [{ skill: 0, level: 1 }],
    [{ skill: 0, level: 3 }],
  ]);
  const vacancyId = await post([[0, true, 3]]);
  const page = async (number, more) => {
    const input = { vacancyId, pageSize: 2, page: number, ...more };
    const { items, total } = await org.admin.call(listCandidates, input);
    return [total, ...items.map(({ person, match }) => `${person.name} ${match.score}`)];
  };
  expect(await page(1)).toEqual([10, 'P20000 100', 'P4095 33']);
  expect(await page(2)).toEqual([10, 'P4097 33', expect.stringMatching(/ 0$/)]);
  expect(await page(2, { minScore: 1 })).toEqual([3, 'P4097 33']);
  expect(await page(3, { minScore: 1 })).toEqual([3]);
});

test('a vacancy with no skills lists everyone, with no score', async () => {
  expect((await rank(await post([]))).map(({ match }) => match)).toEqual(Array(10).fill(null));
});

test('they agree with seven levels too', async () => {
  await sql`insert into proficiency_levels (level, name) select n, n from generate_series(4, 7) as n`.execute(
    org.ctx.db,
  );
  await expectAgreement(7, 10);
});
