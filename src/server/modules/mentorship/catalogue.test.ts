import * as fc from 'fast-check';
import { beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { listAccessRoles, updateAccessRole } from '#contract/access-roles.ts';
import { setFeatureAudience } from '#contract/appearance.ts';
import { addMark, getCareerFacets } from '#contract/career.ts';
import { createGroup, joinGroup } from '#contract/groups.ts';
import { createLocation } from '#contract/locations.ts';
import * as mentors from '#contract/mentors.ts';
import { getMentorship, requestMentorship } from '#contract/mentorships.ts';
import { updatePreferences } from '#contract/people.ts';
import { declareSkill } from '#contract/skills.ts';
import { createJobRole } from '#contract/taxonomy-editing.ts';
import { recordEvidence, setGoal } from '#modules/skills/api.ts';
import { asPerson } from '#platform/context.ts';
import { computeMatch, toScore } from '#rules/match.ts';
import { sharedWorkingHours } from '#rules/mentorship.ts';
import { asking, offer, pairUp } from '#testing/mentorship.ts';
import { newOrganisation } from '#testing/organisation.ts';
import { fieldsSetting } from './setup.ts';

const { getMentor, searchMentors } = mentors;

const namesFound = async (person, filters = {}) =>
  (await person.call(searchMentors, filters)).items.map(({ name }) => name);

async function aspire(org, person, title, skills) {
  const { id } = await org.admin.call(createJobRole, { title, skills });
  await person.call(addMark, { type: 'job_role', id, mark: 'aspire' });
}

test('working hours overlap across the date line too', () => {
  expect([0, 1, 5.5, 8, -12].map((offset) => sharedWorkingHours(0, offset))).toEqual([
    8, 7, 2.5, 0, 0,
  ]);
  expect(sharedWorkingHours(13, -10)).toBe(7);
});

test('the ranking in SQL agrees with computeMatch, and with the explanation', async () => {
  const org = await newOrganisation();
  const names = Array.from({ length: 14 }, (_, index) => `Skill ${index}`);
  const links = [0, 1, 2, 4, 7, 8].map((index) => [index, index + 1]);
  const ids = await org.skills(
    names,
    links.map((pair) => pair.map((index) => names[index])),
  );
  const relatedTo = (id) =>
    links.flatMap(([a, b]) => (ids[a] === id ? ids[b] : ids[b] === id ? ids[a] : []));
  const skillSets = (maxLength, seed, numRuns) =>
    fc.sample(
      fc.uniqueArray(
        fc.record({
          id: fc.constantFrom(...ids),
          level: fc.integer({ min: 1, max: 3 }),
          isRequired: fc.boolean(),
        }),
        { selector: ({ id }) => id, minLength: 1, maxLength, size: 'max' },
      ),
      { seed, numRuns },
    );

  const offered = new Map();
  for (const [index, skills] of (await skillSets(13, 1, 12)).entries()) {
    const person = await org.person(`Mentor${index}`);
    const held = skills.map(({ id, level }) => ({ personId: person.id, skillId: id, level }));
    await recordEvidence(
      org.ctx,
      held.map((piece) => ({ ...piece, source: 'declared' })),
    );
    // Each holds one skill that they do not offer.
    const shown = held.length > 1 ? held.slice(1) : held;
    await offer(person, {}, { skills: shown.map(({ skillId }) => skillId) });
    offered.set(person.id, new Map(shown.map(({ skillId, level }) => [skillId, level])));
  }

  const bands = new Set();
  for (const [index, wanted] of (await skillSets(12, 2, 12)).entries()) {
    const mentee = await org.person(`Mentee${index}`);
    await aspire(org, mentee, `Role ${index}`, wanted);
    const requirements = wanted.map(({ id, ...need }) => ({
      ...need,
      skillId: id,
      relatedSkillIds: relatedTo(id),
    }));
    const { items } = await mentee.call(searchMentors);
    expect(items).toHaveLength(offered.size);
    for (const { id, match } of items) {
      expect(match).toEqual(toScore(computeMatch(requirements, offered.get(id)).exactScore));
      bands.add(match.level);
    }
    const scores = items.map(({ match }) => match.exactScore);
    expect(scores).toEqual(scores.toSorted((a, b) => b - a));
    expect((await mentee.call(getMentor, items[0])).explanation).toMatchObject(items[0].match);
  }
  expect(bands.size).toBe(4);
});

describe('among six mentors', () => {
  let org, kim, team, sql, python, r, coaching, lists;
  const facetsOf = async (filters = {}) => {
    const { facets } = await kim.call(getCareerFacets, { type: 'mentorship', ...filters });
    return Object.fromEntries(
      facets.map(({ name, options }) => [
        name,
        options.map(({ label, value, count }) => `${label ?? value} ${count}`),
      ]),
    );
  };

  beforeAll(async () => {
    org = await newOrganisation();
    [sql, python, r, coaching] = await org.skills(
      ['SQL', 'Python', 'R', 'Coaching'],
      [['Python', 'R']],
    );
    await org.admin.call(mentors.addMentorshipOption, { list: 'programs', name: 'Graduates' });
    ({ lists } = await org.admin.call(mentors.getMentorshipSetup));
    await org.admin.call(createLocation, { name: 'Leeds', latitude: 53.8, longitude: -1.55 });
    await org.importPeople(
      `id,name,location,department,time_zone
      1,Ann,,,Asia/Tokyo
      2,Bob,,,Asia/Calcutta
      3,Cat,,,Asia/Tokyo
      4,Dan,,,Asia/Tokyo
      5,Eve,Leeds,Data,Asia/Tokyo
      6,Fay,,,Asia/Tokyo`,
    );
    const [topic] = lists.topics;
    const offers = [
      [{ [sql]: 3 }, {}],
      [{ [sql]: 3 }, {}],
      [{ [sql]: 3 }, { languages: ['pt'] }],
      [{ [sql]: 3 }, { topics: [topic.id], capacity: 1 }],
      [
        { [sql]: 3, [r]: 3 },
        { description: 'Sécurité first.', programs: [lists.programs[0].id] },
      ],
      [{ [coaching]: 1 }, { durations: [lists.durations[0].id], types: [lists.types[0].id] }],
    ];
    team = [];
    for (const [index, [levels, fields]] of offers.entries())
      team.push(await offer(await org.employee(String(index + 1)), levels, fields));
    await team[5].call(declareSkill, { skillId: python, level: 3 });
    await pairUp(org.admin, team[3]);

    kim = await org.person('Kim');
    await kim.call(updatePreferences, { language: 'de' });
    await kim.call(mentors.saveMenteeInterests, { topics: [topic.id], languages: ['pt'] });
    await kim.call(declareSkill, { skillId: coaching, level: 2 });
    await setGoal(asPerson(org.ctx, kim.id), { skillId: sql, level: 3 });
    await aspire(org, kim, 'Scientist', [
      { id: python, level: 2, isRequired: true },
      { id: coaching, level: 2, isRequired: true },
    ]);
  });

  test('skills come first, then topics, language and working hours', async () => {
    const { items } = await kim.call(searchMentors);
    expect(items.map(({ name, match }) => `${name} ${match.score}`)).toEqual([
      'Eve 75',
      'Dan 50',
      'Cat 50',
      'Bob 50',
      'Ann 50',
      'Fay 0',
    ]);
    expect(items.map(({ reasons }) => reasons)).toMatchObject([
      { skills: ['SQL'], relatedSkills: ['Python'] },
      { topics: ['Career growth'] },
      { languages: ['pt'] },
      { languages: [], hours: 2.5 },
      { hours: 0 },
      { skills: [] },
    ]);
    // Exactly 75 is not yet good.
    expect(await namesFound(kim, { scoreRange: 'fair' })).toEqual(['Eve']);
  });

  test('skills in the filter stand in for one’s goals', async () => {
    const skills = String(coaching);
    expect((await kim.call(searchMentors, { skills })).items).toMatchObject([
      { name: 'Fay', match: { score: 50 } },
    ]);
    expect((await kim.call(getMentor, { ...team[5], skills })).explanation.score).toBe(50);
    expect((await org.admin.call(searchMentors)).items[0].match).toBeNull();
  });

  test('each filter finds and counts', async () => {
    const { items } = await kim.call(searchMentors);
    for (const [filters, found] of [
      [{ q: 'securite' }, 'Eve'],
      [{ q: 'fay coach' }, 'Fay'],
      [{ q: 'career' }, 'Dan'],
      [{ q: 'python' }, ''],
      [{ locations: items[0].location.id }, 'Eve'],
      [{ near: '53.96,-1.08', distance: 40 }, 'Eve'],
      [{ near: '53.96,-1.08', distance: 30 }, ''],
      [{ units: items[0].department.id }, 'Eve'],
      [{ timezone: items[3].timeZone }, 'Bob'],
      [{ languages: 'pt' }, 'Cat'],
      [{ program: lists.programs[0].id }, 'Eve'],
      [{ topics: lists.topics[0].id }, 'Dan'],
      [{ durations: lists.durations[0].id }, 'Fay'],
      [{ types: lists.types[0].id }, 'Fay'],
      [{ capacity: 'full' }, 'Dan'],
    ])
      expect([filters, String(await namesFound(kim, filters))]).toEqual([filters, found]);
    expect(await facetsOf()).toMatchObject({
      skills: ['SQL 5', 'Coaching 1', 'R 1'],
      languages: ['en 6', 'pt 1'],
      program: ['Graduates 1'],
      capacity: ['open 5', 'full 1'],
    });
  });

  test('a hidden field is not searched or filtered, and without skills on profiles all count', async () => {
    onTestFinished(() => org.set({ mentorship_fields_config: fieldsSetting.default }));
    await org.set({ mentorship_fields_config: [] });
    for (const filters of [{ q: 'securite' }, { q: 'career' }, { languages: 'pt' }])
      expect(await namesFound(kim, filters)).toEqual([]);
    expect(await facetsOf()).not.toHaveProperty('topics');
    expect(await namesFound(kim, { skills: python })).toEqual(['Fay']);
    expect(await namesFound(kim)).toEqual(['Eve', 'Bob', 'Ann', 'Cat', 'Dan', 'Fay']);
  });

  test('neither side learns the other’s goals, aspirations or evidence', async () => {
    const [ann] = team;
    const { explanation } = await kim.call(getMentor, ann);
    expect(explanation.skills).toMatchObject([
      { name: 'Python', heldLevel: 0, evidence: [] },
      { name: 'SQL', heldLevel: 3, evidence: [] },
    ]);
    const request = await kim.call(requestMentorship, asking(ann));
    expect(JSON.stringify(await ann.call(getMentorship, request))).not.toMatch(
      /SQL|Python|Scientist|Career growth/,
    );
    expect(await namesFound(kim, { bucket: 'applied' })).toEqual(['Ann']);
  });

  test('oneself, the paused and those who may not mentor are not suggested', async () => {
    const [ann, bob] = team;
    await kim.call(addMark, { type: 'mentorship', id: bob.id, mark: 'bookmark' });
    await bob.call(mentors.pauseMentoring, { isPaused: true });
    expect(await namesFound(ann, { sort: 'title' })).toEqual(['Cat', 'Dan', 'Eve', 'Fay']);
    expect((await kim.call(searchMentors, { bucket: 'bookmarked' })).items).toMatchObject([
      { name: 'Bob', isTakingRequests: false },
    ]);

    const { id } = await kim.call(createGroup, { name: 'Pilots', access: 'open' });
    await team[2].call(joinGroup, { id });
    await org.admin.call(setFeatureAudience, { feature: 'mentorship', groupIds: [id] });
    expect(await namesFound(kim)).toEqual(['Cat']);

    const member = (await org.admin.call(listAccessRoles)).items.find(
      ({ key }) => key === 'member',
    );
    await org.admin.call(updateAccessRole, {
      key: 'member',
      version: member.version,
      permissions: member.permissions.filter((name) => name !== 'CAN_BE_A_MENTOR'),
    });
    expect(await namesFound(kim)).toEqual([]);
    expect(await kim.refusal(requestMentorship, asking(team[2]))).toBe('notFound');
  });
});
