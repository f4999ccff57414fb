import { beforeAll, expect, onTestFinished, test } from 'vitest';
import * as mentors from '#contract/mentors.ts';
import { getMentorship, requestMentorship } from '#contract/mentorships.ts';
import { updateSettings } from '#contract/org.ts';
import { declareSkill } from '#contract/skills.ts';
import { mentorFields } from '#rules/mentorship.ts';
import { asking, offer, pairUp } from '#testing/mentorship.ts';
import { newOrganisation } from '#testing/organisation.ts';
import { fieldsSetting } from './setup.ts';

const { getMentor, getMentorshipSetup, getOwnMentorProfile, saveMentorProfile } = mentors;
const { addMentorshipOption, getMentorshipOverview, removeMentorshipOption } = mentors;

let org, sql, python, full;

beforeAll(async () => {
  org = await newOrganisation();
  [sql, python] = await org.skills(['SQL', 'Python']);
  await org.admin.call(addMentorshipOption, { list: 'programs', name: 'Graduates' });
  const { lists } = await org.admin.call(getMentorshipSetup);
  full = {
    description: 'Queries, mostly.',
    skills: [sql],
    languages: ['pt'],
    ...Object.fromEntries(Object.entries(lists).map(([list, [{ id }]]) => [list, [id]])),
  };
});

async function setFields(mode: string) {
  onTestFinished(() => org.set({ mentorship_fields_config: fieldsSetting.default }));
  await org.set({ mentorship_fields_config: mentorFields.map((field) => `${field}:${mode}`) });
}

test('each field that the setting requires is asked for', async () => {
  await setFields('required');
  const kim = await org.person('Kim');
  await kim.call(declareSkill, { skillId: sql, level: 2 });
  for (const field of mentorFields)
    expect(await kim.refusal(saveMentorProfile, { ...full, capacity: 1, [field]: undefined })).toBe(
      `invalidInput ${field} required`,
    );
  expect((await kim.call(getOwnMentorProfile)).profile).toBeNull();

  await setFields('optional');
  expect(await kim.refusal(saveMentorProfile, { capacity: 1 })).toBe('not refused');
});

test('a hidden field is refused and not shown, and what it held comes back with it', async () => {
  const lee = await offer(await org.person('Lee'), { [sql]: 3 }, full);
  const before = await org.admin.call(getMentor, lee);
  expect(before).toMatchObject({
    description: 'Queries, mostly.',
    skills: [{ name: 'SQL', level: 3 }],
    programs: [{ name: 'Graduates' }],
    allLanguages: ['en', 'pt'],
  });

  await setFields('hidden');
  const hidden = await org.admin.call(getMentor, lee);
  for (const field of mentorFields) {
    expect(hidden[field]).toHaveLength(0);
    expect(
      await lee.refusal(saveMentorProfile, { capacity: 2, version: 1, [field]: full[field] }),
    ).toBe(`invalidInput ${field} fieldNotUsed`);
  }
  expect(hidden.allLanguages).toEqual(['en']);
  await lee.call(saveMentorProfile, { capacity: 2, version: 1 });

  await setFields('optional');
  expect(await org.admin.call(getMentor, lee)).toEqual(before);
});

test('the setting takes one mode for each field', async () => {
  for (const value of [['skills:required', 'skills:hidden'], ['salary:required'], 'skills'])
    expect(
      await org.admin.refusal(updateSettings, {
        changes: [{ key: 'mentorship_fields_config', value, version: 0 }],
      }),
    ).toMatch(/^invalidInput mentorship_fields_config/);
});

test('a profile is checked, and the second of two editors is told', async () => {
  const max = await offer(await org.person('Max'), { [sql]: 2 });
  for (const name of ['Nia', 'Oli']) await pairUp(await org.person(name), max);
  for (const [changes, refusal] of [
    [{ skills: [python] }, 'invalidInput skills skillNotHeld'],
    [{ skills: [sql, sql] }, 'invalidInput skills repeated'],
    [{ topics: full.types }, 'invalidInput topics unknownItem'],
    [{ languages: ['English'] }, 'invalidInput languages.0 invalid'],
    [{ capacity: 1 }, 'invalidInput capacity belowPlacesTaken'],
    [{ capacity: 21 }, 'invalidInput capacity tooLarge'],
    [{ version: 0 }, 'editConflict'],
  ])
    expect(
      await max.refusal(saveMentorProfile, { ...full, capacity: 2, version: 1, ...changes }),
    ).toBe(refusal);
  expect((await max.call(getOwnMentorProfile)).profile).toMatchObject({
    description: 'Ask me.',
    freePlaces: 0,
  });
  expect(await max.refusal(mentors.removeMentorProfile)).toBe('mentorHasMentees');
});

test('deleting a profile declines those who wait', async () => {
  const pia = await offer(await org.person('Pia'), { [sql]: 2 });
  const request = await org.admin.call(requestMentorship, asking(pia));
  await pia.call(mentors.removeMentorProfile);
  expect(await org.admin.call(getMentorship, request)).toMatchObject({
    state: 'declined',
    mentorSlug: null,
  });
  expect(await org.admin.refusal(getMentor, pia)).toBe('notFound');
});

test('list entries are renamed, ordered and removed, and a mentorship keeps its own', async () => {
  const { admin } = org;
  const add = (name) => admin.call(addMentorshipOption, { list: 'programs', name });
  const programs = async () => (await admin.call(getMentorshipOverview)).lists.programs;
  const { id } = await add('Returners');
  const rae = await offer(await org.person('Rae'), { [sql]: 2 }, { programs: [id] });
  const pair = { id: await pairUp(admin, rae, { program: id }) };

  const rename = (name, version) =>
    admin.refusal(mentors.updateMentorshipOption, { id, name, version });
  await expect(add(' graduates')).rejects.toThrow('nameTaken');
  expect(await rename('GRADUATES', 1)).toBe('invalidInput name nameTaken');
  expect(await rename('Back at work', 1)).toBe('not refused');
  expect(await rename('Returning', 1)).toBe('editConflict');

  const order = (ids) => admin.refusal(mentors.orderMentorshipOptions, { list: 'programs', ids });
  expect(await order([id, ...full.topics])).toBe('editConflict');
  await order([id, ...full.programs]);
  expect(await programs()).toMatchObject([
    { name: 'Back at work', mentorCount: 1 },
    { name: 'Graduates' },
  ]);

  await admin.call(removeMentorshipOption, { id });
  expect((await admin.call(getMentor, rae)).programs).toEqual([]);
  expect((await rae.call(getMentorship, pair)).program.name).toBe('Back at work');
  await add('Back at work');

  // A list with nothing on it cannot be required.
  await setFields('required');
  for (const program of await programs()) await admin.call(removeMentorshipOption, program);
  expect((await rae.call(getMentorshipSetup)).fields.programs).toBe('hidden');
  await offer(rae, { [sql]: 2 }, { ...full, programs: [] });
});
