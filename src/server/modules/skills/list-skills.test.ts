import { beforeAll, expect, test } from 'vitest';
import { listSkills } from '#contract/skills.ts';
import { newOrganisation } from '#testing/organisation.ts';
import { saveSkills } from './api.ts';

const skills = {
  'Service excellence': [],
  Spreadsheets: ['Excel'],
  'Use Excel': [],
  'Excel macros for accountants': [],
  'High standards': ['excellent work'],
  Ébénisterie: [],
  信息安全: [],
};

let org;
beforeAll(async () => {
  org = await newOrganisation();
  await saveSkills(org.ctx, {
    source: null,
    categories: [],
    broader: [],
    related: [],
    skills: Object.entries(skills).map(([name, alternativeLabels]) => ({
      externalId: name,
      name,
      description: '',
      alternativeLabels,
    })),
  });
});

const names = async (input) =>
  (await org.admin.call(listSkills, input)).items.map(({ name }) => name);

test.each([
  [
    'excel',
    [
      'Excel macros for accountants',
      'Use Excel',
      'Spreadsheets',
      'Service excellence',
      'High standards',
    ],
  ],
  ['acc MAC', ['Excel macros for accountants']],
  ['eben', ['Ébénisterie']],
  ['安全', ['信息安全']],
  ['cel', []],
  ['%', []],
])('“%s” finds %j', async (q, found) => {
  expect(await names({ q })).toEqual(found);
});

test('with no text, skills are paged by name, and a new one is there at once', async () => {
  expect(await names({ pageSize: 2 })).toEqual(['Ébénisterie', 'Excel macros for accountants']);
  await org.skills(['Acting']);
  expect(await org.admin.call(listSkills, { page: 2, pageSize: 1 })).toMatchObject({
    total: 8,
    items: [{ name: 'Ébénisterie' }],
  });
});
