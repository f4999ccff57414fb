import { readFile } from 'node:fs/promises';
import { readPdf } from '#testing/pdf.ts';
import { createCardOf, publish } from './support/authoring.ts';
import { button, expect, expectAccessible, heading, link, menu, test } from './support/test.ts';

test('a certificate is offered, earned, verified by a stranger, revoked and renewed', async ({
  as,
  newVisitor,
  sample,
}) => {
  const [admin, learner, stranger] = [
    await as('admin'),
    await as('learner'),
    await newVisitor(sample),
  ];
  await admin.goto('/');
  await createCardOf(admin, 'Article', 'Fire wardens');
  await admin.getByRole('textbox', { name: 'Text' }).fill('Sweep the floor, then close the doors.');
  await admin.getByRole('switch', { name: /^Award a certificate/ }).check();
  await admin.getByRole('radio', { name: 'Expires', exact: true }).check();
  await admin.getByLabel('Months that it is valid').fill('36');
  await admin.getByLabel('Signatory’s name').fill('ليلى الحداد');
  await learner.goto(await publish(admin, 'Fire wardens'));

  await expect(learner.getByText('Valid for 36 months')).toBeVisible();
  const finish = learner.getByRole('dialog', { name: 'Well done' });
  async function earn() {
    await button(learner, 'Mark as completed').click();
    const [download] = await Promise.all([
      learner.waitForEvent('download'),
      link(finish, 'Get certificate').click(),
    ]);
    await button(finish, 'Close').click();
    const [{ text }] = await readPdf(await readFile(await download.path()));
    expect(text).toMatch(/Fire wardens.*ليلى الحداد/s);
    return /(\w{4}-){3}\w{4}/.exec(text)[0];
  }
  const code = await earn();

  expect((await stranger.goto('/verify')).headers()['x-robots-tag']).toBe('noindex');
  await stranger.getByLabel('Certificate code').fill(code.toLowerCase());
  await button(stranger, 'Verify').click();
  await expect(heading(stranger, 'This certificate is valid')).toBeVisible();

  await menu(admin, 'Administration').click();
  await admin.getByRole('navigation').getByRole('link', { name: 'Certificates' }).click();
  await admin.getByRole('button', { name: /Fire wardens/ }).click();
  await admin.getByRole('menuitem', { name: 'Revoke' }).click();
  await admin.getByLabel('Reason').fill('Missed the drill');
  await button(admin, 'Revoke').click();
  await expect(admin.getByText('The certificate was revoked.')).toBeVisible();
  await stranger.reload();
  await expect(heading(stranger, 'This certificate has been revoked')).toBeVisible();

  await learner.reload();
  await button(learner, 'Renew').click();
  await button(learner, 'Start again').click();
  expect(await earn()).not.toBe(code);
  await menu(learner, 'My learning').click();
  await link(learner, 'Certificates').click();
  await expect(learner.getByRole('article', { name: 'Fire wardens' })).toContainText([
    'Valid until',
    'Reason: Missed the drill',
  ]);
  await expectAccessible(learner);
});
