import * as fc from 'fast-check';
import { beforeEach, expect, test } from 'vitest';
import { listJobRoles } from '#contract/job-roles.ts';
import { completeCard } from '#contract/learning.ts';
import { getRoleMatch } from '#contract/matching.ts';
import { declareSkill } from '#contract/skills.ts';
import { saveJobRoles } from '#modules/job-roles/api.ts';
import { newOrganisation } from '#testing/organisation.ts';

const names = Array.from({ length: 16 }, (_, index) => `S${index}`);

let org, ids;
beforeEach(async () => {
  org = await newOrganisation();
  ids = await org.skills(names, [
    ['S0', 'S1'],
    ['S2', 'S0'],
    ['S5', 'S9'],
    ['S9', 'S12'],
  ]);
});

/** Each role is a list of `[skill number, is required, level]`. */
const addRoles = (roles) =>
  saveJobRoles(org.ctx, {
    source: null,
    roles: roles.map((_, index) => ({
      externalId: `R${index}`,
      title: `R${index}`,
      description: '',
      family: null,
      alternativeLabels: [],
    })),
    requirements: roles.flatMap((needs, index) =>
      needs.map(([skill, isRequired, level]) => ({
        from: `R${index}`,
        to: names[skill],
        isRequired,
        level,
      })),
    ),
  });

test('roles are ranked before paging, and a role with no skills comes last with no score', async () => {
  await addRoles([
    [],
    [[3, true, null]],
    [
      [0, true, null],
      [3, true, null],
    ],
    [[1, true, 3]],
  ]);
  await org.admin.call(declareSkill, { skillId: ids[1], level: 3 });
  const page = async (number) =>
    (await org.admin.call(listJobRoles, { sort: 'match', pageSize: 2, page: number })).items.map(
      ({ title, match }) => [title, match?.score],
    );
  expect([await page(1), await page(2)]).toEqual([
    [
      ['R3', 100],
      ['R2', 25],
    ],
    [
      ['R1', 0],
      ['R0', undefined],
    ],
  ]);
});

test('each gap offers the content that would close it, and nothing else', async () => {
  await addRoles([
    [
      [0, true, 2],
      [3, true, 2],
      [4, false, 2],
    ],
  ]);
  await org.admin.call(declareSkill, { skillId: ids[3], level: 1 });
  const teach = (title, skill, level, more) =>
    org.card({ title, skills: [{ id: ids[skill], level }], ...more });
  await teach('Direct', 0, 3);
  await teach('Related', 2, 2);
  await teach('Too easy', 3, 1);
  await teach('Draft', 4, 2, { status: 'draft' });

  const match = await org.admin.call(getRoleMatch, (await org.admin.call(listJobRoles)).items[0]);
  expect(match).toMatchObject({
    score: 23,
    exactScore: 22.5,
    level: 'low',
    bestNextStep: { card: { title: 'Direct' }, after: { exactScore: 67.5 } },
  });
  expect(
    match.skills.map(({ name, points, maxPoints, suggestions }) => [
      name,
      points,
      maxPoints,
      suggestions.map(({ card, gain }) => [card.title, gain]),
    ]),
  ).toEqual([
    [
      'S0',
      0,
      45,
      [
        ['Direct', 45],
        ['Related', 22.5],
      ],
    ],
    ['S3', 22.5, 45, []],
    ['S4', 0, 10, []],
  ]);
});

test('on random data, ranking agrees with the explanation, and a completion adds exactly what was promised', async () => {
  const [skill, level] = [fc.nat(names.length - 1), fc.integer({ min: 1, max: 3 })];
  const distinct = (item, maxLength) =>
    fc.uniqueArray(item, { selector: ([number]) => number, minLength: 1, maxLength });
  await addRoles(
    await fc.sample(distinct(fc.tuple(skill, fc.boolean(), fc.option(level)), 14), {
      seed: 1,
      numRuns: 25,
    }),
  );
  for (const taught of await fc.sample(distinct(fc.tuple(skill, level), 3), {
    seed: 2,
    numRuns: 15,
  })) {
    await org.card({ skills: taught.map(([number, at]) => ({ id: ids[number], level: at })) });
  }

  let promises = 0;
  const people = await fc.sample(distinct(fc.tuple(skill, level), 12), { seed: 3, numRuns: 6 });
  for (const [index, held] of people.entries()) {
    const person = await org.person(`P${index}`);
    for (const [number, at] of held)
      await person.call(declareSkill, { skillId: ids[number], level: at });

    const { items } = await person.call(listJobRoles, { pageSize: 200 });
    const scores = items.map(({ match }) => match.exactScore);
    expect(scores).toEqual(scores.toSorted((a, b) => b - a));
    for (const role of items) {
      const match = await person.call(getRoleMatch, role);
      expect(match).toMatchObject(role.match);
      expect(match.skills.reduce((sum, { points }) => sum + points, 0)).toBeCloseTo(
        match.exactScore,
        8,
      );
    }

    for (const role of items.slice(-4)) {
      const { exactScore, bestNextStep } = await person.call(getRoleMatch, role);
      if (!bestNextStep) continue;
      await person.call(completeCard, bestNextStep.card);
      expect((await person.call(getRoleMatch, role)).exactScore).toBeCloseTo(
        exactScore + bestNextStep.gain,
        8,
      );
      promises += 1;
    }
  }
  expect(promises).toBeGreaterThan(10);
});
