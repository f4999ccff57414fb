import { expect, test } from 'vitest';
import { listAuditEntries } from '#contract/audit.ts';
import { getBootstrap } from '#contract/installation.ts';
import { updateSettings } from '#contract/org.ts';
import { newOrganisation } from '#testing/organisation.ts';

const colour = (value, version = 0) => ({ key: 'orgPrimaryColor', value, version });

test('a change holds at once and is audited, and a second editor is told', async () => {
  const { admin } = await newOrganisation();
  expect((await admin.call(getBootstrap)).organisation.primaryColor).toBe('#38b6a0');

  await admin.call(updateSettings, {
    changes: [colour('#AA0000'), { key: 'isOcgEnabled', value: false, version: 0 }],
  });
  expect((await admin.call(getBootstrap)).organisation).toMatchObject({
    primaryColor: '#aa0000',
    features: ['assignments', 'groups'],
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
