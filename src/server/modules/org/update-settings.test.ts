import { expect, test } from 'vitest';
import { listAuditEntries } from '#contract/audit.ts';
import { getBootstrap } from '#contract/installation.ts';
import { listNotifications } from '#contract/notifications.ts';
import { updateSettings } from '#contract/org.ts';
import { updatePreferences } from '#contract/people.ts';
import { newOrganisation } from '#testing/organisation.ts';

const colour = (value, version = 0) => ({ key: 'orgPrimaryColor', value, version });

test('only the languages on offer can be chosen, and the organisation’s own is always one', async () => {
  const { admin, set } = await newOrganisation();
  await admin.call(updatePreferences, { language: 'de' });
  await expect(set({ offeredLanguages: ['fr'] })).rejects.toMatchObject({
    errors: [{ code: 'defaultNotOffered' }],
  });
  await set({ offeredLanguages: ['fr'], orgLanguage: 'fr' });
  expect((await admin.call(listNotifications)).language).toBe('fr');
  expect(await admin.refusal(updatePreferences, { language: 'es' })).toBe(
    'invalidInput language notAnOption',
  );
});

test('a change holds at once and is audited, and a second editor is told', async () => {
  const { admin } = await newOrganisation();
  const before = (await admin.call(getBootstrap)).organisation;
  expect(before.primaryColor).toBe('#38b6a0');
  const career = [
    'careerGrowth',
    'careerPaths',
    'developmentPlans',
    'mentorship',
    'projects',
    'sourcing',
    'vacancies',
  ];
  expect(before.features).toEqual(expect.arrayContaining(career));

  await admin.call(updateSettings, {
    changes: [colour('#AA0000'), { key: 'isOcgEnabled', value: false, version: 0 }],
  });
  expect((await admin.call(getBootstrap)).organisation).toMatchObject({
    primaryColor: '#aa0000',
    features: before.features.filter((feature) => !career.includes(feature)),
  });
  expect((await admin.call(listAuditEntries)).items[1].details).toEqual({
    key: 'orgPrimaryColor',
    before: '#38b6a0',
    after: '#aa0000',
  });
  expect(await admin.refusal(updateSettings, { changes: [colour('#00aa00')] })).toBe(
    'editConflict',
  );
});

test('one bad value stops the whole change', async () => {
  const { admin } = await newOrganisation();
  expect(
    await admin.refusal(updateSettings, {
      changes: [colour('#aa0000'), { key: 'orgTimeZone', value: 'Mars/Base', version: 0 }],
    }),
  ).toBe('invalidInput orgTimeZone timeZone');
  expect((await admin.call(getBootstrap)).organisation.primaryColor).toBe('#38b6a0');
});
