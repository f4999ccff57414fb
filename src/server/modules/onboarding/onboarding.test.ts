import { beforeEach, expect, test } from 'vitest';
import { createChannel, followChannel } from '#contract/channels.ts';
import { createCustomField, setOwnFields } from '#contract/custom-fields.ts';
import { setGoal } from '#contract/goals.ts';
import { createGroup } from '#contract/groups.ts';
import { getMe } from '#contract/identity.ts';
import { finishOnboardingStep, getOnboarding } from '#contract/onboarding.ts';
import { declareSkill } from '#contract/skills.ts';
import { saveJobRoles } from '#modules/job-roles/api.ts';
import { updatePerson } from '#modules/people/api.ts';
import { onboardingPresets } from '#rules/onboarding.ts';
import { newOrganisation } from '#testing/organisation.ts';

let org, nia, skillId;
beforeEach(async () => {
  org = await newOrganisation();
  await org.importPeople('id,name,job title\n1,Nia New,Senior Baker');
  nia = await org.employee('1');
});

async function fillOrganisation() {
  [skillId] = await org.skills(['Kneading', 'Welding']);
  await saveJobRoles(org.ctx, {
    source: null,
    roles: ['Baker', 'Welder'].map((title) => ({
      externalId: title,
      title,
      description: '',
      family: null,
      alternativeLabels: [],
    })),
    requirements: [{ from: 'Baker', to: 'Kneading', level: 2, isRequired: true }],
  });
  await org.admin.call(createGroup, { name: 'Bakers', access: 'open' });
  await org.admin.call(createChannel, { name: 'Bread' });
}
const usePreset = ({ steps, required }) =>
  org.set({ onboardingSteps: steps, onboardingRequiredSteps: required });
const keys = async () => (await nia.call(getOnboarding)).steps.map(({ key }) => key);
const finish = (step, jobRoleId) => nia.refusal(finishOnboardingStep, { step, jobRoleId });

test('each preset gives its own steps, less those with nothing to offer', async () => {
  expect(await keys()).toEqual(['profile', 'locale']);
  await fillOrganisation();
  for (const preset of Object.values(onboardingPresets)) {
    await usePreset(preset);
    expect(await keys()).toEqual(preset.steps);
  }
  await org.set({ isOcgEnabled: false, areGroupsEnabled: false });
  expect(await keys()).toEqual(['locale', 'profile', 'skills']);

  await finish(null);
  expect((await nia.call(getMe)).onboardingCompleted).toBe(false);
  await usePreset({ steps: [], required: [] });
  await finish(null);
  expect((await nia.call(getMe)).onboardingCompleted).toBe(true);
});

test('a required step for channels asks for one to be followed, and a private one is not offered', async () => {
  await usePreset({ steps: ['channels'], required: ['channels'] });
  await org.admin.call(createChannel, { name: 'Recipes', isPrivate: true });
  expect(await keys()).toEqual([]);
  const { id } = await org.admin.call(createChannel, { name: 'Bread' });
  expect(await finish('channels')).toBe('stepNeedsChoice');
  await nia.call(followChannel, { id });
  expect(await finish('channels')).toBe('not refused');
});

test('steps go in order, ask for what is required, and resume in a new session', async () => {
  await fillOrganisation();
  await usePreset(onboardingPresets.telecom);
  const { id: fieldId } = await org.admin.call(createCustomField, {
    name: 'Shift',
    type: 'text',
    options: [],
    visibility: 'editable',
    isRequired: true,
  });
  expect([await finish('groups'), await finish('locale'), await finish('profile')]).toEqual([
    'stepNotDue',
    'not refused',
    'detailsMissing',
  ]);
  await nia.call(setOwnFields, { values: [{ fieldId, value: 'Early' }] });
  await finish('profile');

  nia = await org.employee('1');
  const { step, suggestedRoles } = await nia.call(getOnboarding);
  expect([step, suggestedRoles.map(({ name }) => name)]).toEqual(['role', ['Baker']]);
  const [{ id: roleId }] = suggestedRoles;
  expect([await finish('role'), await finish('role', 999)]).toEqual([
    'stepNeedsChoice',
    'invalidInput jobRoleId unknownItem',
  ]);
  await finish('role', roleId);
  expect((await nia.call(getOnboarding)).suggestedSkills).toEqual([
    { id: skillId, name: 'Kneading' },
  ]);
  expect(await finish('skills')).toBe('stepNeedsChoice');
  await nia.call(declareSkill, { skillId, level: 1 });
  await finish('skills');
  expect(await nia.call(getMe)).toMatchObject({ onboardingCompleted: false, jobRoleId: null });

  await finish('groups');
  await finish('role', roleId + 1);
  expect(await nia.call(getMe)).toMatchObject({ onboardingCompleted: true, jobRoleId: roleId });
});

test('a required step for goals asks for one', async () => {
  await fillOrganisation();
  await usePreset({ steps: ['goals'], required: ['goals'] });
  expect(await finish('goals')).toBe('stepNeedsChoice');
  await nia.call(setGoal, { skillId, level: 2 });
  expect(await finish('goals')).toBe('not refused');
});

test('a role on record cannot be replaced', async () => {
  await fillOrganisation();
  await usePreset({ steps: ['role'], required: ['role'] });
  const [{ id: jobRoleId }] = (await nia.call(getOnboarding)).suggestedRoles;
  await updatePerson(org.ctx, nia.id, { jobRoleId });
  expect([await finish('role', jobRoleId + 1), await finish('role')]).toEqual([
    'roleIsFixed',
    'not refused',
  ]);
});
