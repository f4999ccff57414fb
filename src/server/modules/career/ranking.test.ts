import * as fc from 'fast-check';
import { beforeAll, expect, test } from 'vitest';
import { findProjects } from '#contract/career.ts';
import { getBootstrap } from '#contract/installation.ts';
import { getOpportunityMatch } from '#contract/opportunities.ts';
import { updateSettings } from '#contract/org.ts';
import { declareSkill } from '#contract/skills.ts';
import { setRetired } from '#modules/skills/api.ts';
import { matchLevels } from '#rules/match.ts';
import { post, titlesIn } from '#testing/career.ts';
import { newOrganisation } from '#testing/organisation.ts';
import { matchIfLearned } from '#web/entities/match/what-if.ts';

const names = Array.from({ length: 14 }, (_, index) => `S${index}`);
let org, ids;

beforeAll(async () => {
  org = await newOrganisation();
  ids = await org.skills(names, [
    ['S0', 'S1'],
    ['S0', 'S2'],
    ['S1', 'S2'],
    ['S3', 'S12'],
  ]);
});

const needing = (title, needs) =>
  post(org, 'project', title, {
    skillDetails: needs.map(([skill, isRequired, level]) => ({
      id: ids[skill],
      isRequired,
      level,
    })),
  });

async function holding(name, levels) {
  const person = await org.person(name);
  for (const [skill, level] of levels)
    await person.call(declareSkill, { skillId: ids[skill], level });
  return person;
}

test('a score exactly on an edge is in the lower band, in the list, its filter and the explanation', async () => {
  const person = await holding('Edge', [
    [4, 2],
    [5, 2],
    [6, 1],
    [7, 3],
  ]);
  // Thirds, which no binary fraction holds: 2/3 + 1/3 of two skills, 2/3 + 1/3 + 1 + 1 of four, and 5/6 of 90 with all 10.
  const edges = [
    [
      50,
      'low',
      [
        [4, true, 3],
        [6, true, 3],
      ],
    ],
    [
      75,
      'fair',
      [
        [4, true, 3],
        [6, true, 3],
        [5, true, 2],
        [7, true, 3],
      ],
    ],
    [
      85,
      'good',
      [
        [4, true, 3],
        [5, true, 2],
        [7, false, 3],
      ],
    ],
  ];
  for (const [exactScore, level, needs] of edges) {
    const title = `Edge ${exactScore}`;
    const project = await needing(title, needs);
    expect(await person.call(getOpportunityMatch, project)).toMatchObject({ exactScore, level });
    const { items } = await person.call(findProjects, { q: 'Edge', scoreRange: level });
    expect(items).toMatchObject([{ title, match: { exactScore, level } }]);
  }
});

test('on random data, ranking and bands agree with the explanation, and learning a skill does what “what if” said', async () => {
  const [skill, level] = [fc.nat(names.length - 1), fc.integer({ min: 1, max: 3 })];
  const distinct = (item, maxLength) =>
    fc.uniqueArray(item, { selector: ([number]) => number, minLength: 1, maxLength });
  const projects = distinct(fc.tuple(skill, fc.boolean(), fc.option(level)), 13);
  for (const [index, needs] of (await fc.sample(projects, { seed: 1, numRuns: 16 })).entries())
    await needing(`P${index}`, needs);

  let tried = 0;
  const people = await fc.sample(distinct(fc.tuple(skill, level), 12), { seed: 2, numRuns: 4 });
  for (const [index, levels] of people.entries()) {
    const person = await holding(`R${index}`, levels);
    const scoresNow = async () => (await person.call(findProjects, { pageSize: 50 })).items;
    const items = await scoresNow();
    const scores = items.map(({ match }) => match.exactScore);
    expect(scores).toEqual(scores.toSorted((a, b) => b - a));
    for (const item of items) {
      const { skills, ...score } = await person.call(getOpportunityMatch, item);
      expect(score).toMatchObject(item.match);
      expect(skills.reduce((sum, { points }) => sum + points, 0)).toBeCloseTo(score.exactScore, 8);
    }
    for (const band of matchLevels)
      expect(await titlesIn(person, findProjects, { scoreRange: band, sort: 'match' })).toEqual(
        items.filter(({ match }) => match.level === band).map(({ title }) => title),
      );

    for (const item of items.slice(-3)) {
      const { skills } = await person.call(getOpportunityMatch, item);
      const gaps = skills.filter((line) => line.heldLevel < line.neededLevel).slice(0, 2);
      for (const gap of gaps)
        await person.call(declareSkill, { skillId: gap.id, level: gap.neededLevel });
      expect((await person.call(getOpportunityMatch, item)).exactScore).toBe(
        matchIfLearned(
          skills,
          gaps.map(({ id }) => id),
        ).exactScore,
      );
      tried += gaps.length;
    }
    for (const { id, match } of await scoresNow())
      expect(match.exactScore).toBeGreaterThanOrEqual(
        items.find((item) => item.id === id).match.exactScore,
      );
  }
  expect(tried).toBeGreaterThan(10);
});

test('a retired skill counts in no match until it is restored', async () => {
  const person = await holding('Retiree', [[8, 2]]);
  const project = await needing('Retirement', [
    [8, true, 2],
    [9, true, 2],
  ]);
  const scores = async () => [
    (await person.call(getOpportunityMatch, project)).score,
    (await person.call(findProjects, { q: 'Retirement' })).items[0].match.score,
  ];
  await setRetired(org.ctx, ids[9], true);
  expect(await scores()).toEqual([100, 100]);
  await setRetired(org.ctx, ids[9], false);
  expect(await scores()).toEqual([50, 50]);
});

test('the organisation’s labels and icons reach the browser', async () => {
  await org.set({
    matchIconSet: 'stars',
    matchLabel_excellent: 'Ready now',
    matchLabelTranslations: ['de: Bereit, Gut, Passabel, Gering'],
  });
  expect((await org.admin.call(getBootstrap)).organisation.matchDisplay).toEqual({
    iconSet: 'stars',
    labels: ['Ready now', '', '', ''],
    translations: [{ language: 'de', labels: ['Bereit', 'Gut', 'Passabel', 'Gering'] }],
  });
  const changes = [{ key: 'matchLabelTranslations', value: ['de: Bereit, Gut'], version: 1 }];
  expect(await org.admin.refusal(updateSettings, { changes })).toBe(
    'invalidInput matchLabelTranslations labelTranslations',
  );
});
