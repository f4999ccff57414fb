import { readFileSync } from 'node:fs';
import { recordPageEvent } from '#contract/analytics-events.ts';
import { listAssignments } from '#contract/assignments.ts';
import { createCard } from '#contract/authoring.ts';
import { listCertificates } from '#contract/certificates.ts';
import { listChannels } from '#contract/channels.ts';
import { isAllowed } from '#contract/endpoint.ts';
import { uploadImportFile } from '#contract/files.ts';
import { listGroupPosts } from '#contract/group-posts.ts';
import { listGroups } from '#contract/groups.ts';
import { listHistoryImports } from '#contract/history-import.ts';
import { getMe } from '#contract/identity.ts';
import { recordImpressions } from '#contract/impressions.ts';
import { personas } from '#contract/installation.ts';
import { listJobRoles } from '#contract/job-roles.ts';
import { listCardFilters, listCards } from '#contract/learning.ts';
import { searchMentors } from '#contract/mentors.ts';
import { listMentorships } from '#contract/mentorships.ts';
import { requestPasswordReset } from '#contract/passwords.ts';
import { createPeopleImport } from '#contract/people-import.ts';
import { addPerson, listPeople, updatePreferences } from '#contract/people.ts';
import { getDevelopmentPlan, listPlans } from '#contract/plans.ts';
import { listAllProjects } from '#contract/projects.ts';
import { listReports } from '#contract/reports.ts';
import { listSkills } from '#contract/skills.ts';
import { createProvider } from '#contract/sso.ts';
import { listManagedVacancies } from '#contract/vacancies.ts';
import { listWebhooks } from '#contract/webhooks.ts';
import { paths } from '#rules/paths.ts';
import { pages } from '#web/app/pages.ts';
import { english } from '#web/locales/en/index.ts';
import { linkMailedTo } from './support/admin.ts';
import { expectWholeButtons, watchForUntranslated } from './support/pseudo.ts';
import { api, expect, expectAccessible, test } from './support/test.ts';

// CI visits each page once, in English. `npm run tour` visits each in Arabic and the pseudo-language too, always at both
// widths, and leaves screenshots in test-results/tour. With TRELLIS_TOUR=everyone, every persona tries every page in English.
const isFull = process.env.TRELLIS_TOUR !== undefined;

const widths = {
  desktop: { viewport: { width: 1280, height: 800 }, colorScheme: 'light' },
  phone: { viewport: { width: 360, height: 740 }, colorScheme: 'dark' },
};

/** What a browser makes of the desktop at 200% zoom. */
const zoomed = { width: 640, height: 400 };

const noAccess = english.shell.noAccess;
const arabic = JSON.parse(readFileSync('translations/ar.json', 'utf8'));
const languages = {
  english: { noAccess },
  arabic: { tag: 'ar', noAccess: arabic['shell.noAccess'] },
  pseudo: { tag: 'en-XA', noAccess },
};

/** The item of the sample that has exactly this name or title. */
async function named(admin, endpoint, q) {
  const { items } = await api(admin, endpoint, { q });
  const item = items.find(({ name, title }) => (title ?? name) === q);
  expect(item, `the sample has "${q}"`).toBeDefined();
  return item;
}

const aGroup = (admin) => named(admin, listGroups, 'New managers');
const cardCalled = (title) => async (admin) => (await named(admin, listCards, title)).slug;
const anArticle = cardCalled('Spot a phishing message');
const aLearner = async (admin) =>
  (await api(admin, listPeople, { q: 'learner@demo.test' })).items[0].id;
const anAssignment = async (admin) =>
  (await api(admin, listAssignments, { kind: 'recurring' })).items[0].id;
const aRole = async (admin) => (await named(admin, listJobRoles, 'Data Scientist')).id;
const aPlan = async (learner) => (await api(learner, listPlans)).items[0];
const aJourney = cardCalled('Four weeks to know Fernhill');
const aVacancy = async (admin) =>
  (await api(admin, listManagedVacancies, { q: 'Senior Data Analyst' })).items[0].slug;

/** What stands for the first parameter of the pages that start this way. A page that is missing here fails the tour. */
const examples = {
  '/admin/languages/:language': () => 'de',
  '/insights/:id': anArticle,
  '/insights/:id/quiz/results': cardCalled('Would you take the bait?'),
  '/insights/:id/scorm/results': cardCalled('Using ladders safely'),
  '/insights/:id/scorm/play': cardCalled('Working alone on site'),
  '/insights/:id/project/viewSubmissions': cardCalled('Redraw a chart that misleads'),
  '/insights/:id/vilt/view': cardCalled('Emergency first aid at work'),
  '/insights/:id/vilt/registeredusers': cardCalled('Emergency first aid at work'),
  '/video_streams/:id': cardCalled('Ask me anything: the year ahead'),
  '/insights/:id/evaluation': cardCalled('Working with raw meter data'),
  '/subscription-plans/:subscriptionSku': () => 'all-access',
  '/career/detail/job-role/:id': aRole,
  '/career/job-role/new/:baseRoleId': aRole,
  '/career/path/:roleId': aRole,
  '/career/detail/job-vacancy/:slug': aVacancy,
  '/sourcing/manage/vacancy/:slug': aVacancy,
  '/career/detail/project/:slug': async (admin) =>
    (await named(admin, listAllProjects, 'One definition of an active home')).slug,
  '/career/detail/mentorship/:slug': async (admin) =>
    (await named(admin, searchMentors, 'Ingrid Solberg')).slug,
  '/career/mentorship/mine/:id': async (_admin, visitor) =>
    (await api(visitor, listMentorships, { status: 'active' })).items[0].id,
  async '/career/plan/:roleId'(_admin, visitor) {
    const { role, id } = await aPlan(visitor);
    return `${role.id}/${id}`;
  },
  '/checkin/:conversationId': async (_admin, visitor) =>
    (await api(visitor, getDevelopmentPlan, await aPlan(visitor))).sharedActionPlans[0]
      .conversationId,
  '/skills-directory/:id': async (admin) => (await named(admin, listSkills, 'SQL')).id,
  '/admin/single-sign-on/:id': async (admin) =>
    (await api(admin, createProvider, { protocol: 'saml', name: `Provider ${Date.now()}` })).id,
  '/admin/deliveries/:id': async (admin) => (await api(admin, listWebhooks)).items[0].id,
  '/pathways/:id': cardCalled('First steps as a manager'),
  '/journey/:id': aJourney,
  '/journeys/:id': aJourney,
  '/curriculum-player/:id': cardCalled('Home energy for everyone'),
  '/one-player/:id': anArticle,
  '/reports/:id': async (admin) => (await named(admin, listReports, 'Who is overdue')).id,
  '/apps/:name': async () => 'study-planner',
  '/feed/:name': async () => 'recommended',
  '/discover/:provider': async (admin) =>
    encodeURIComponent((await api(admin, listCardFilters)).providers[0]),
  '/configure/homepage/:layoutId': async () => 'new',
  '/content/:filter': async () => 'mine',
  async '/mobile-insights/:id'(admin) {
    const card = { cardType: 'article', title: 'Visiting us', body: 'Sign in at reception.' };
    return (await api(admin, createCard, { ...card, audience: 'public', status: 'published' }))
      .slug;
  },
  '/admin/records/imports/:id': async (admin) =>
    (await api(admin, listHistoryImports)).items.at(-1).id,
  '/assignments/given/:id': anAssignment,
  '/admin/assignments/given/:id': anAssignment,
  '/admin/records/:personId': aLearner,
  '/manager-dashboard/learning/transcripts/:personId': aLearner,
  '/manager-dashboard/people/:personId': aLearner,
  '/skills-assessment/manager-rating-review/:personId': aLearner,
  '/verify/:code': async (admin) => (await api(admin, listCertificates)).items[0].code,
  '/me/:page': async () => 'overview',
  '/:handle': async () => '@daniel.reyes',
  '/forgot_password/changed/:token': async () => 'used',
  async '/forgot_password/confirm/:token'(admin) {
    const email = `tour-${Date.now()}@demo.test`;
    await api(admin, addPerson, { firstName: 'Tour', email });
    await api(admin, requestPasswordReset, { email });
    return (await linkMailedTo(admin, email)).split('/').at(-1);
  },
  '/channels/:filter': async () => 'suggested',
  '/channel/:slug': async (admin) => (await named(admin, listChannels, 'Working with data')).slug,
  '/teams/:slug': async (admin) => (await aGroup(admin)).slug,
  async '/admin/people/imports/:id'(admin) {
    const content = Buffer.from('Staff no,Name,Dept,Shoe size\n0042,"Roy, Hélène",Sales,39\n');
    const file = await api(admin, uploadImportFile, { name: 'people.csv', content });
    return (await api(admin, createPeopleImport, { fileId: file.id })).id;
  },
};

/** The server refuses these to all but the card's own editors and reviewers, or its assigners, which no guard can tell. */
const isForEditors = (path) =>
  path.startsWith(paths.givenAssignments()) ||
  path.startsWith('/channel/:slug/edit') ||
  /^\/(insights|pathways|journeys)\/.*\/(results|evaluation|viewSubmissions|registeredusers|edit|edit\/:tab)$/.test(
    path,
  );

/** These open only for the people whom they concern. */
const privatePages = [
  paths.mentorship(':id'),
  paths.plan(':roleId', ':planId?'),
  paths.checkin(':conversationId'),
];

function usualVisitor(path) {
  if (path === paths.organisations) return 'founder';
  if (isForEditors(path) || path === paths.skillTags) return 'admin';
  if (path === paths.newRole(':baseRoleId?')) return 'admin';
  if (path.startsWith(paths.loaderTesting)) return 'admin';
  if (path.startsWith(paths.sourcing)) return 'admin';
  if (/^\/analytics\/(assignment|insights)/.test(path)) return 'manager';
  if (path.startsWith(paths.analytics(''))) return 'admin';
  if (path.startsWith(paths.reports)) return 'admin';
  if (path.endsWith('job-vacancy/:slug/manage')) return 'manager';
  if (path === paths.allProjects || path.endsWith('project/:slug/manage')) return 'admin';
  if (path === paths.skillReview(':personId')) return 'manager';
  if (/^\/(admin|configure|manage-block-users|content\/moderation)|\/edit$/.test(path))
    return 'admin';
  return /^\/(manager|teams|assignments|approvals)/.test(path) ? 'manager' : 'learner';
}

async function addressOf(path, admin, visitor) {
  if (!path.includes(':')) return path;
  const start = path in examples ? path : /^.*?:\w+/.exec(path)[0];
  expect(Object.keys(examples)).toContain(start);
  // A player that is asked for a step it does not have goes to where the person left off.
  const address = path
    .replace(/:\w+(\?|\/\*)?/, await examples[start](admin, visitor))
    .replace(':tab', 'content')
    .replace(':section/edit', 'skills/edit')
    .replace('/:mode?', '')
    .replace('/:part?', '/content-layout')
    .replace('/:planId?', '')
    .replace('/:tenant?', '')
    .replace(':cardId', '0');
  if (!address.includes(':postId')) return address;
  const posts = await api(admin, listGroupPosts, { id: (await aGroup(admin)).id });
  return address.replace(':postId', posts.items[0].id);
}

/** Returns a function that goes to an address, and waits until its page has all that it asked for. */
function navigatorOf(page) {
  const pending = new Set();
  let started = 0;
  page.on('request', (request) => {
    // Impressions go on a timer of their own, and can outlive their page.
    if (request.resourceType() === 'eventsource' || request.url().endsWith(recordImpressions.path))
      return;
    if (request.url().endsWith(recordPageEvent.path)) return;
    // So can a SCORM player's saves, and a frame that has been removed is never heard from again.
    if (request.frame() !== page.mainFrame()) return;
    pending.add(request);
    started += 1;
  });
  for (const end of ['requestfinished', 'requestfailed'])
    page.on(end, (request) => pending.delete(request));

  async function isSettled() {
    const before = pending.size === 0 && started;
    const isDrawn = await page.evaluate(async () => {
      await new Promise((resolve) => requestIdleCallback(() => requestAnimationFrame(resolve)));
      return (
        document.querySelector('h1:not([data-left])') &&
        !document.querySelector('[aria-busy="true"]')
      );
    });
    return Boolean(isDrawn) && before === started;
  }

  // Inside the shell it moves as Back and Forward do, which spares loading the application for each page.
  return async (address) => {
    const hasMoved = await page.evaluate((to) => {
      if (!document.querySelector('main#main') || location.pathname === to) return false;
      document.querySelector('h1').dataset.left = '';
      history.pushState({ key: to, idx: history.state.idx + 1 }, '', to);
      return dispatchEvent(new PopStateEvent('popstate'));
    }, address);
    if (!hasMoved) {
      await page.goto(address, { waitUntil: 'commit' });
      // What the last document asked for as it was replaced may never be heard to end.
      pending.clear();
      await page.waitForLoadState();
    }
    await expect.poll(isSettled, { intervals: [50], timeout: 90_000 }).toBe(true);
    await expect(page.getByRole('heading', { level: 1 })).toBeVisible();
  };
}

async function expectNoSidewaysScrolling(page, view) {
  const overflow = () => document.documentElement.scrollWidth - window.innerWidth;
  // A chart takes a frame or two to follow the window.
  await expect.soft
    .poll(() => page.evaluate(overflow), { message: `${view} scrolls sideways`, timeout: 2000 })
    .toBeLessThanOrEqual(0);
}

async function inspect(page, { tag }, name) {
  await expect(page.locator('html')).toHaveAttribute('dir', tag === 'ar' ? 'rtl' : 'ltr');
  for (const [width, { viewport, colorScheme }] of Object.entries(widths).slice(
    0,
    isFull ? 2 : 1,
  )) {
    const view = `${name} (${width})`;
    if (isFull) {
      await page.setViewportSize(viewport);
      await page.emulateMedia({ colorScheme });
      await expect(page.locator('html')).toHaveAttribute('data-mantine-color-scheme', colorScheme);
      const path = `test-results/tour/${view.replaceAll(/\W+/g, '-')}.png`;
      await page.screenshot({ path, fullPage: true });
    }
    // Its markup is that of English.
    if (tag === 'en-XA') await expectWholeButtons(page, view);
    else await expectAccessible(page, expect.soft);
    await expectNoSidewaysScrolling(page, view);
  }
  if (!isFull) return;
  await page.setViewportSize(zoomed);
  await expectNoSidewaysScrolling(page, `${name} (200% zoom)`);
}

// One browser walks through all of a visitor's pages, which is far quicker than starting one for each.
for (const [languageName, language] of Object.entries(languages).slice(0, isFull ? undefined : 1)) {
  const isForEveryone = process.env.TRELLIS_TOUR === 'everyone' && !language.tag;
  // Nobody in the sample is a super admin, so the founder has an installation of their own.
  for (const who of ['visitor', ...personas, 'founder']) {
    const stops = pages.filter(({ path, guard }) => {
      if (guard === 'public' || who === 'visitor') return guard === 'public' && who === 'visitor';
      if (privatePages.includes(path)) return who === 'learner';
      return (
        (isForEveryone && who !== 'founder' && !isForEditors(path)) || usualVisitor(path) === who
      );
    });
    if (stops.length === 0) continue;

    test(`the ${who}'s pages (${languageName})`, async ({
      as,
      asFounder,
      newVisitor,
      sample,
      faults,
    }) => {
      test.setTimeout(60_000 + stops.length * 20_000);
      const view = widths.desktop;
      const admin = await as('admin');
      const page = await (who === 'founder'
        ? asFounder(view)
        : who === 'visitor'
          ? newVisitor(sample, view)
          : as(who, view));
      const held = who === 'visitor' ? [] : (await api(page, getMe)).permissions;
      if (language.tag)
        await page.addInitScript(
          (tag) => localStorage.setItem('selectedLanguage', tag),
          language.tag,
        );
      if (language.tag === 'ar' && who !== 'visitor')
        await api(page, updatePreferences, { language: 'ar' });
      const expectTranslated = language.tag === 'en-XA' && watchForUntranslated(page);

      const goTo = navigatorOf(page);
      for (const { path, guard } of stops) {
        await test.step(path, async () => {
          await goTo(await addressOf(path, admin, page));
          const name = `${languageName} ${who} ${path}`;
          if (expectTranslated) await expectTranslated(name);
          await inspect(page, language, name);
          if (isFull) await page.setViewportSize(view.viewport);
          const mayOpen = !guard?.access || isAllowed(guard.access, held);
          expect(mayOpen || isForEveryone, 'its usual visitor may open it').toBe(true);
          await expect(page.getByText(language.noAccess)).toHaveCount(
            mayOpen && path !== paths.accessDenied ? 0 : 1,
          );
          expect.soft(faults.splice(0), name).toEqual([]);
        });
      }
    });
  }
}
