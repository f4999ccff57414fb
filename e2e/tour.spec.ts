import { isAllowed } from '#contract/endpoint.ts';
import { uploadImportFile } from '#contract/files.ts';
import { listGroupPosts } from '#contract/group-posts.ts';
import { listGroups } from '#contract/groups.ts';
import { getMe } from '#contract/identity.ts';
import { personas } from '#contract/installation.ts';
import { listCards } from '#contract/learning.ts';
import { listJobRoles } from '#contract/matching.ts';
import { createPeopleImport } from '#contract/people-import.ts';
import { pages } from '#web/app/pages.ts';
import { api, expect, expectAccessible, test } from './support/test.ts';

// `npm test` visits each page once. `npm run tour` visits each as every persona and in every view,
// and leaves a screenshot of each visit in test-results/tour.
const isFull = process.env.TRELLIS_TOUR === 'full';

const views = {
  desktop: { viewport: { width: 1280, height: 800 } },
  phone: { viewport: { width: 360, height: 740 }, colorScheme: 'dark' },
  mirrored: { viewport: { width: 1024, height: 768 }, language: 'ar-XB' },
};

const firstOf = async (admin, endpoint, input) => (await api(admin, endpoint, input)).items[0];
const aGroup = (admin) => firstOf(admin, listGroups, { q: 'New managers' });

/** What stands for the first parameter of the pages that start this way. A page that is missing here fails the tour. */
const examples = {
  '/insights/:id': async (admin) => (await firstOf(admin, listCards, { cardType: 'article' })).slug,
  '/career/detail/job-role/:id': async (admin) =>
    (await firstOf(admin, listJobRoles, { q: 'Data Scientist' })).id,
  '/teams/:slug': async (admin) => (await aGroup(admin)).slug,
  async '/admin/people/imports/:id'(admin) {
    const content = Buffer.from('Staff no,Name,Dept,Shoe size\n0042,"Roy, Hélène",Sales,39\n');
    const file = await api(admin, uploadImportFile, { name: 'people.csv', content });
    return (await api(admin, createPeopleImport, { fileId: file.id })).id;
  },
};

function usualVisitor(path) {
  if (/^\/admin|\/edit$/.test(path)) return 'admin';
  return /^\/(manager|teams|assignments)/.test(path) ? 'manager' : 'learner';
}

async function addressOf(path, admin) {
  if (!path.includes(':')) return path;
  const start = /^.*?:\w+/.exec(path)[0];
  expect(Object.keys(examples)).toContain(start);
  const address = path.replace(/:\w+/, await examples[start](admin));
  if (!address.includes(':postId')) return address;
  return address.replace(
    ':postId',
    (await firstOf(admin, listGroupPosts, { id: (await aGroup(admin)).id })).id,
  );
}

async function visit(page, address, view, name) {
  await page.goto(address);
  await expect(page.getByRole('heading', { level: 1 })).toBeVisible();
  await page.waitForLoadState('networkidle');
  await expect(page.locator('[aria-busy="true"]')).toHaveCount(0);
  if (isFull)
    await page.screenshot({
      path: `test-results/tour/${name.replaceAll(/\W+/g, '-')}.png`,
      fullPage: true,
    });

  await expect(page.locator('html')).toHaveAttribute('dir', view.language ? 'rtl' : 'ltr');
  await expectAccessible(page);
  const overflow = await page.evaluate(
    () => document.documentElement.scrollWidth - window.innerWidth,
  );
  expect(overflow, `${name} scrolls sideways`).toBeLessThanOrEqual(0);
}

// One browser walks through all of a visitor's pages, which is far quicker than starting one for each.
for (const [viewName, view] of Object.entries(views).slice(0, isFull ? undefined : 1)) {
  for (const who of ['visitor', ...personas]) {
    const stops = pages.filter(({ path, guard }) => {
      if (guard === 'public' || who === 'visitor') return guard === 'public' && who === 'visitor';
      return isFull || usualVisitor(path) === who;
    });
    if (stops.length === 0) continue;

    test(`the ${who}'s pages (${viewName})`, async ({ as, newVisitor, sample, faults }) => {
      test.setTimeout(60_000 + stops.length * 20_000);
      const admin = await as('admin');
      const page = who === 'visitor' ? await newVisitor(sample, view) : await as(who, view);
      const held = who === 'visitor' ? [] : (await api(page, getMe)).permissions;
      if (view.language)
        await page.addInitScript(
          (tag) => localStorage.setItem('selectedLanguage', tag),
          view.language,
        );

      for (const { path, guard } of stops) {
        await test.step(path, async () => {
          await visit(page, await addressOf(path, admin), view, `${viewName} ${who} ${path}`);
          const mayOpen = !guard?.access || isAllowed(guard.access, held);
          expect(mayOpen || isFull, 'its usual visitor may open it').toBe(true);
          await expect(page.getByText('You do not have access to this page')).toHaveCount(
            mayOpen ? 0 : 1,
          );
          expect(faults).toEqual([]);
        });
      }
    });
  }
}
