import { readFile } from 'node:fs/promises';
import { generate } from 'otplib';
import { linkMailedTo, password, signInNewcomer, withSettings } from './support/admin.ts';
import { button, expect, expectAccessible, heading, link, pick, test } from './support/test.ts';

async function signIn(page, email, secret = password) {
  await page.getByLabel('E-mail address or employee id').fill(email);
  await page.getByLabel('Password', { exact: true }).fill(secret);
  await button(page, 'Sign in').click();
}

test('a newcomer signs up, is approved, breaks off onboarding, and ends on a home page that suits them', async ({
  as,
  newVisitor,
  sample,
}) => {
  const [admin, page] = [await as('admin'), await newVisitor(sample)];
  const email = 'nia@demo.test';
  await page.goto('/create_account');
  await page.getByLabel('First name').fill('Nia');
  await page.getByLabel('Work e-mail address').fill(email);
  await button(page, 'Send the link').click();
  await expect(page).toHaveURL('/register');
  await page.goto(await linkMailedTo(admin, email));
  await button(page, 'Send my request').click();
  await expect(heading(page, 'Your request is sent')).toBeVisible();

  await admin.goto('/admin/people/invitations');
  await button(admin, `Approve: ${email}`).click();

  await page.goto(await admin.getByLabel(email, { exact: true }).inputValue());
  await page.getByLabel('New password').fill(password);
  await expectAccessible(page);
  await button(page, 'Create my account').click();

  async function goOn(next) {
    await expectAccessible(page);
    await button(page, 'Continue').click();
    await expect(heading(page, next)).toBeVisible();
  }
  await page.getByLabel('Handle').fill('nia');
  await goOn('Your language and time zone');
  await goOn('What do you do?');
  await pick(page, 'Your job role', 'Data Analyst');
  await goOn('What are you good at?');

  await page.goBack();
  await expect(heading(page, 'What do you do?')).toBeVisible();
  await page.goto('/');
  await expect(page).toHaveURL('/onboarding?step=skills');
  await page.getByRole('combobox', { name: /SQL$/ }).selectOption('Advanced');
  await goOn('What would you like to learn?');
  await button(page, 'Add Statistics as a goal').click();
  await expect(page.getByLabel('Level to reach in Statistics')).toHaveValue('1');
  await goOn('Find your people');
  await page
    .getByRole('button', { name: /^Join / })
    .first()
    .click();
  await expect(page.getByRole('button', { pressed: true })).toHaveCount(1);
  await goOn('Follow some channels');
  await button(page, 'Follow Working with data').click();
  await expect(button(page, 'Following Working with data')).toBeVisible();
  await expectAccessible(page);
  await button(page, 'Finish').click();

  await expect(page.getByText(/^(Your role needs|For your goal:) /).first()).toBeVisible();
  await expect(page.getByText('Low match').first()).toBeVisible();
  await expect(heading(page, 'Your groups')).toBeVisible();
  await page.goto('/onboard/v2?next=/nia');
  await expect(heading(page, 'Nia')).toBeVisible();
});

test('a forgotten password is reset by mail, and signing in goes on only to this site', async ({
  as,
  newVisitor,
  sample,
}) => {
  const [admin, page] = [await as('admin'), await newVisitor(sample)];
  const { email } = await signInNewcomer(admin, page, 'Ola');
  await page.goto('/log_out');
  await page.getByRole('link', { name: 'Forgotten your password' }).click();
  await expect(heading(page, 'Reset your password')).toBeVisible();
  await page.getByLabel('E-mail address or employee id').fill(email);
  await button(page, 'Send the link').click();
  await expect(page).toHaveURL('/forgot_password/sent');

  const mailed = await linkMailedTo(admin, email);
  await page.goto(mailed.replace('/forgot_password', ''));
  await page.getByLabel('New password').fill('another good password');
  await expectAccessible(page);
  await button(page, 'Change password').click();
  await expect(heading(page, 'Your password is changed')).toBeVisible();
  await page.goto(mailed);
  await expect(page).toHaveURL('/forgot_password/invalid');
  await withSettings(admin, { isPasswordResetEnabled: false }, async () => {
    await page.goto('/forgot_password');
    await expect(page).toHaveURL('/user/login');
  });

  await page.goto('/visit?next=/content?q=data');
  await signIn(page, email, 'another good password');
  await expect(page).toHaveURL('/content?q=data');
  await page.goto('/log_in?next=/.//elsewhere.invalid');
  await expect(heading(page, 'Hello, Ola')).toBeVisible();
  await page.goto('/mkp-redirect');
  await expect(page).toHaveURL('/career');
});

test('an authenticator is set up, asked for, trusted, and reset by an administrator', async ({
  as,
  newVisitor,
  sample,
}) => {
  const [admin, page] = [await as('admin'), await newVisitor(sample)];
  const { id, email } = await signInNewcomer(admin, page, 'Pia');
  await page.goto('/settings/security');
  await button(page, 'Set up an authenticator').click();
  const secret = await page.getByLabel('Set-up key').inputValue();
  await page.getByLabel('Six-digit code').fill(await generate({ secret }));
  await expectAccessible(page);
  await button(page, 'Turn on').click();
  const recoveryCode = await page.locator('code').first().textContent();
  await button(page, 'I have saved them').click();
  await expect(page.getByText('10 recovery codes are left.')).toBeVisible();

  await page.goto('/sign_out');
  await signIn(page, email);
  await expect(page).toHaveURL('/okta-verify');
  await page.goto('/content');
  await page.getByRole('button', { name: 'Use a recovery code' }).click();
  await page.getByLabel('Recovery code').fill(recoveryCode);
  await page.getByLabel('Do not challenge me').check();
  await expectAccessible(page);
  await button(page, 'Verify').click();
  await expect(heading(page, 'Library')).toBeVisible();
  await page.goto('/sign_out');
  await signIn(page, email);
  await expect(heading(page, 'Hello, Pia')).toBeVisible();
  await page.close();

  await admin.goto(`/admin/people?person=${id}`);
  await button(admin, 'Reset two-step verification').click();
  await button(
    admin.getByRole('dialog', { name: 'Reset two-step verification' }),
    'Reset two-step verification',
  ).click();
  await expect(admin.getByText('Not signed in')).toBeVisible();
});

test('an administrator imports someone with the template, invites them by name, and takes down a picture', async ({
  as,
}) => {
  const admin = await as('admin');
  await admin.goto('/admin/people/imports');
  const downloading = admin.waitForEvent('download');
  await link(admin, 'Download a template').click();
  const headings = await readFile(await (await downloading).path(), 'utf8');
  const row =
    'T1,Tove,Lind,tove@demo.test,Analyst,Finance,manager@demo.test,Leeds,2024-05-06,active';
  await admin.locator('input[type=file]').setInputFiles({
    name: 'people.csv',
    mimeType: 'text/csv',
    buffer: Buffer.from(headings + row),
  });
  await expect(admin.locator('main select option:checked')).toHaveText([
    'Employee id',
    'First name',
    'Last name',
    'E-mail address',
    'Job title',
    'Department',
    'Manager’s e-mail address',
    'Location',
    'Hire date',
    'Status',
  ]);
  await button(admin, 'Preview changes').click();
  await button(admin, 'Import 1 person').click();

  await link(admin, 'Invite people').click();
  await button(admin, 'Invite people').click();
  await pick(admin, 'Add someone who is on record', 'Tove Lind');
  await expect(admin.getByLabel('E-mail addresses')).toHaveValue('tove@demo.test');
  await expectAccessible(admin);
  await button(admin, 'Send invitations').click();
  await expect(admin.getByText('tove@demo.test is invited.')).toBeVisible();
  await link(admin.getByRole('dialog'), 'Outbox').click();
  await expect(admin.getByRole('row', { name: 'tove@demo.test' })).toBeVisible();

  await admin.goto('/admin/people?q=learner@demo.test');
  await button(admin, 'Maya Okafor').click();
  await button(admin, 'Remove picture').click();
  await button(admin.getByRole('dialog', { name: 'Remove picture' }), 'Remove picture').click();
  await expect(button(admin, 'Remove picture')).toHaveCount(0);
});
