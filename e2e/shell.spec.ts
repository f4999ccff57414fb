import { devices } from '@playwright/test';
import { listGroups } from '#contract/groups.ts';
import { listCards } from '#contract/learning.ts';
import { updateProfile } from '#contract/profiles.ts';
import { paths } from '#rules/paths.ts';
import { signInNewcomer, withSettings } from './support/admin.ts';
import {
  api,
  button,
  expect,
  expectAccessible,
  heading,
  link,
  menu,
  pick,
  test,
} from './support/test.ts';

test('work in one tab keeps another signed in, and idling warns and then signs both out', async ({
  as,
  faults,
}) => {
  await withSettings(await as('admin'), { web_session_timeout: 30 }, async () => {
    const first = await as('learner');
    const { clock } = first.context();
    await clock.install();
    const second = await first.context().newPage();
    for (const page of [first, second]) {
      await page.goto('/content');
      await expect(heading(page, 'Library')).toBeVisible();
      await page.waitForLoadState('networkidle');
    }
    const warning = (page) => page.getByRole('dialog', { name: 'Are you still there?' });

    /** Each tab is its own process, and hears of the other's storage a moment later. */
    async function workInSecond(action) {
      const lastActivity = () => first.evaluate(() => localStorage.getItem('lastActivityAt'));
      const before = await lastActivity();
      await action();
      await expect.poll(lastActivity).not.toBe(before);
    }

    await clock.fastForward('20:00');
    await workInSecond(() => second.keyboard.press('Shift'));
    await clock.fastForward('25:05');
    await expect(warning(first)).toContainText(/in [45] minutes/);
    await expectAccessible(first);
    await workInSecond(() => button(second, 'Stay signed in').click());
    await clock.fastForward('00:10');
    await expect(warning(first)).toHaveCount(0);

    // A tab with unsaved writing is hidden and kept, and any other goes to the sign-in page.
    await menu(second, 'Groups').click();
    await link(second, 'Create a group').first().click();
    await second.getByLabel('Name', { exact: true }).fill('Half written');
    await clock.fastForward('31:00');
    await expect(second.getByRole('dialog', { name: 'You are signed out' })).toBeVisible();
    await expect(second.getByLabel('Name', { exact: true })).toHaveValue('Half written');
    await expect(first.getByText('You were away for a while')).toBeVisible();
    await expect(first).toHaveURL(/next=%2Fcontent/);
    expect((await first.request.get('/api/v1/me')).status()).toBe(401);
    // Whichever tab is second finds the session already ended.
    expect(faults.splice(0).filter((fault) => !fault.startsWith('401 '))).toEqual([]);
  });
});

test('acting as someone shows a banner in every tab, and the log has both names', async ({
  as,
}) => {
  const page = await as('admin');
  const otherTab = await page.context().newPage();
  await otherTab.goto('/');
  await expect(heading(otherTab, 'Hello, Tomasz')).toBeVisible();
  await page.goto('/');
  await button(page, 'Account menu for Tomasz Nowak').click();
  await page.getByRole('menuitem', { name: 'Act for someone' }).click();
  await pick(page, 'Person', 'Priya Raman');
  await expectAccessible(page);
  await button(page, 'Start').click();
  for (const tab of [page, otherTab])
    await expect(tab.getByText('You (Tomasz Nowak) are signed in as Priya Raman.')).toBeVisible();
  await expectAccessible(page);
  await otherTab.close();

  await api(page, updateProfile, {});
  await button(page, 'Stop').click();
  await expect(heading(page, 'Hello, Tomasz')).toBeVisible();
  await menu(page, 'Administration').click();
  await page.getByRole('searchbox', { name: 'Search settings' }).fill('who did');
  await link(page.getByRole('main'), 'Audit log').click();
  await expect(page.getByText('Tomasz Nowak, acting as Priya Raman')).toBeVisible();
});

test('branding, the menu and a person’s preferences reach the pages', async ({
  as,
  newVisitor,
  sample,
}) => {
  const [admin, page] = [await as('admin'), await newVisitor(sample)];
  await signInNewcomer(admin, page, 'Quinn');
  const settings = {
    orgPrimaryColor: '#38b6a0',
    orgFont: 'openSans',
    lxpCustomCSS: '',
    isWhiteLabel: true,
    enable_navigation_v2: false,
    orgDateFormat: 'MM-DD-YYYY',
  };

  await withSettings(admin, settings, async () => {
    await admin.goto('/admin/branding');
    await admin.getByLabel('Brand colour').fill('#8b1a5c');
    await admin.getByLabel('Font', { exact: true }).selectOption('Inter');
    await admin.getByLabel('Custom CSS').fill('h1 { letter-spacing: 3px }');
    await expect(admin.locator('#brand-preview button')).toHaveCSS(
      'background-color',
      'rgb(139, 26, 92)',
    );
    await button(admin, 'Save changes').click();
    await expect(admin.getByText('Your changes are saved.')).toBeVisible();
    await expect(heading(admin, 'Branding')).not.toHaveCSS('letter-spacing', '3px');

    await menu(admin, 'Navigation').click();
    await button(admin, 'Add a link').click();
    await admin.getByLabel('Label').fill('Safety');
    await admin.getByLabel('Address', { exact: true }).fill('/content?q=safety');
    await button(admin.getByRole('dialog'), 'Save changes').click();
    await expect(button(admin, 'Move Safety up')).toBeVisible();

    await page.goto('/settings/security');
    await expect(link(page.getByRole('banner'), 'Safety')).toBeVisible();
    await expect(heading(page, 'Password and security')).toHaveCSS('letter-spacing', '3px');
    await expect(page.locator('body')).toHaveCSS('font-family', /^"Inter/);
    await expect(page.getByText(/Last active \d\d-\d\d-\d{4}, \d\d:\d\d[AP]M/)).toBeVisible();
    await expectAccessible(page);

    await link(page, 'Account').click();
    await expect(button(page, 'Save profile')).toHaveCSS('background-color', 'rgb(139, 26, 92)');
    await page.getByLabel('Accessibility mode').click();
    await expect(button(page, 'Save profile')).toHaveCSS('background-color', 'rgb(11, 79, 158)');
    await page.goto('/sign_out');
    await expect(heading(page, 'Sign in')).toBeVisible();
    await expect(page.getByText('Trellis')).toHaveCount(0);
    await button(admin, 'Remove Safety').click();
    await expect(button(admin, 'Move Safety up')).toHaveCount(0);
  });
});

test('missing code reloads the page once, and then says that something went wrong', async ({
  as,
  faults,
}) => {
  const page = await as('learner');
  await page.route('**/assets/LibraryPage-*', (route) => route.fulfill({ status: 404 }), {
    times: 1,
  });
  await page.goto('/content');
  await expect(heading(page, 'Library')).toBeVisible();
  await expect(page).toHaveTitle('Library · Fernhill Energy');

  await page.route('**/assets/MySkillsPage-*', (route) => route.fulfill({ status: 404 }));
  await menu(page, 'My skills').click();
  await expect(heading(page, 'Something went wrong, please try again')).toBeVisible();
  expect(faults.splice(0).filter((fault) => !/(Library|MySkills)Page/.test(fault))).toEqual([]);
});

const { defaultBrowserType: _, ...phone } = devices['Pixel 7'];

async function swipe(element, distance) {
  for (const [type, clientY] of [
    ['touchstart', 50],
    ['touchend', 50 + distance],
  ]) {
    const touches = [{ identifier: 0, clientX: 100, clientY }];
    await element.dispatchEvent(type, { touches, changedTouches: touches });
  }
}

test('a phone gets the banner, and reloads on a long swipe down', async ({
  newVisitor,
  sample,
}) => {
  const page = await newVisitor(sample, phone);
  const banner = page.getByRole('complementary', { name: 'On your phone' });
  await page.goto('/user/login');
  await expect(banner).toBeVisible();
  await page.getByRole('link', { name: 'Forgotten your password' }).click();
  await expect(banner).toHaveCount(0);

  const name = page.getByLabel('E-mail address or employee id');
  await expect(heading(page, 'Reset your password')).toBeVisible();
  await name.fill('typed');
  await swipe(page.getByRole('main'), 200);
  await expect(name).toHaveValue('typed');
  await swipe(page.getByRole('main'), 201);
  await expect(name).toHaveValue('');
});

test('a swipe down does not reload a quiz or a SCORM course', async ({ as }) => {
  const page = await as('recruiter', phone);
  for (const [cardType, q, start, inside] of [
    ['quiz', 'Home energy in numbers', 'Start the quiz', 'Finish later'],
    ['scorm', 'Working alone on site', 'Start', 'Contents'],
  ]) {
    await page.goto(paths.card((await api(page, listCards, { cardType, q })).items[0]));
    await button(page, start).click();
    await expect(button(page, inside)).toBeVisible();
    // Only a swipe from the top counts. A reload announces itself at once, and is held back here.
    await page.evaluate(() => {
      scrollTo(0, 0);
      window.reloads = 0;
      navigation.addEventListener('navigate', (event) => {
        if (event.navigationType !== 'reload') return;
        window.reloads += 1;
        event.preventDefault();
      });
    });
    await swipe(button(page, inside), 201);
    expect(await page.evaluate(() => window.reloads)).toBe(0);
    await swipe(page.locator('body'), 201);
    expect(await page.evaluate(() => window.reloads)).toBe(1);
  }
});

test('an unknown tab leads to the page that it would belong to', async ({ as }) => {
  const page = await as('learner');
  const group = paths.group((await api(page, listGroups, { q: 'Data circle' })).items[0]);
  for (const [asked, shown] of [
    [`${group}/other/more`, group],
    ['/learning/other', paths.myLearning],
    ['/career/other/more', paths.career],
    ['/feed/featured/more', '/feed/featured'],
  ]) {
    await page.goto(asked);
    await expect(page).toHaveURL(shown);
    await expect(page.getByRole('heading', { level: 1 })).not.toHaveText('Page not found');
  }
});
