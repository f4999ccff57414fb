import { beforeAll, expect, test } from 'vitest';
import { detectSkills, dismissDetectedSkill } from '#contract/detection.ts';
import { limits } from '#rules/limits.ts';
import { newOrganisation } from '#testing/organisation.ts';

let org, skillId;
beforeAll(async () => {
  org = await newOrganisation();
  [skillId] = await org.skills(['SQL', 'Python', 'Data visualisation']);
});

const names = async (input) =>
  (await org.admin.call(detectSkills, input)).items.map(({ skill }) => skill.name);

test('what the title names comes first, and markup is not read as text', async () => {
  const text = '<h2>SQL</h2><p class="python">More SQL, and some data</p><p>Visualisation</p>';
  expect(await names({ title: 'Cooking', text })).toEqual(['SQL']);
  expect(await names({ title: 'Python', text })).toEqual(['Python', 'SQL']);
});

test('plain text keeps its lines and its signs', async () => {
  expect(await names({ text: 'Some data\nVisualisation\nif a<b use Python' })).toEqual(['Python']);
});

test('a dismissal holds for one card, and only its editors can make or see it', async () => {
  const [one, other] = [await org.card(), await org.card()].map(({ id }) => ({ type: 'card', id }));
  await org.admin.call(dismissDetectedSkill, { subject: one, skillId });
  expect(await names({ text: 'SQL', subject: one })).toEqual([]);
  expect(await names({ text: 'SQL', subject: other })).toEqual(['SQL']);

  const ben = await org.person('Ben');
  expect(await ben.refusal(dismissDetectedSkill, { subject: other, skillId })).toBe('forbidden');
  expect(await ben.refusal(detectSkills, { text: 'SQL', subject: one })).toBe('forbidden');
  expect(
    await ben.refusal(dismissDetectedSkill, {
      subject: { type: 'person', id: org.admin.id },
      skillId,
    }),
  ).toBe('invalidInput subject unknownItem');
});

test('an empty text finds nothing, and one past the limit is refused', async () => {
  expect(await names({})).toEqual([]);
  expect(
    await org.admin.refusal(detectSkills, { text: 'a'.repeat(limits.detectionText + 1) }),
  ).toMatch(/^invalidInput text/);
});
