import { readFileSync, writeFileSync } from 'node:fs';
import { isAllowed } from '#contract/endpoint.ts';
import { getMe } from '#contract/identity.ts';
import { updatePreferences } from '#contract/people.ts';
import { paths } from '#rules/paths.ts';
import { english } from '#web/locales/en/index.ts';
import { api, test as base, expect, expectAccessible } from './support/test.ts';
import { watchForDialogs } from './tour/dialogs.ts';
import { addressOf } from './tour/examples.ts';
import { navigatorOf } from './tour/navigator.ts';
import { expectWholeButtons, watchForUntranslated } from './tour/pseudo.ts';
import { routes } from './tour/routes.ts';
import { expectNoSidewaysScrolling, show, views, zoomed } from './tour/views.ts';

// CI visits each page once, in English. `npm run tour` visits each in Arabic and the pseudo-language too, always at both
// widths, and leaves screenshots in test-results/tour. With TRELLIS_TOUR=everyone, every persona tries every page in English.
const isFull = process.env.TRELLIS_TOUR !== undefined;
/** A pattern, for looking into some pages without waiting for the rest. */
const wanted = new RegExp(process.env.TRELLIS_TOUR_PAGES ?? '');

const noAccess = english.shell.noAccess;
const arabic = JSON.parse(readFileSync('translations/ar.json', 'utf8'));
const languages = {
  english: { noAccess },
  ...(isFull && {
    arabic: { tag: 'ar', noAccess: arabic['shell.noAccess'] },
    pseudo: { tag: 'en-XA', noAccess },
  }),
};

const test = base.extend({
  /** One browser walks through all of a visitor's pages, which is far quicker than starting one for each. */
  async setOut({ as, asFounder, newVisitor, sample }, use) {
    await use(async ({ who, stops }) => {
      test.setTimeout(300_000 + stops.length * 40_000);
      const admin = await as('admin');
      const page = await (who === 'founder'
        ? asFounder(views.desktop)
        : who === 'visitor'
          ? newVisitor(sample, views.desktop)
          : as(who, views.desktop));
      const navigator = navigatorOf(page);

      /** A page that fails does not hide the faults of those after it. */
      async function walk(visit) {
        for (const stop of stops.filter(({ path }) => wanted.test(path))) {
          const failure = await test
            .step(stop.path, async () => {
              await navigator.goTo(await addressOf(stop.path, admin, page));
              await visit(stop);
            })
            .catch((error) => error.stack);
          expect.soft(failure, stop.path).toBeUndefined();
          if (failure) await navigator.load('/');
        }
      }
      return { page, navigator, walk };
    });
  },
});

async function inspect(page, { tag }, name) {
  const root = page.locator('html');
  await expect(root).toHaveAttribute('dir', tag === 'ar' ? 'rtl' : 'ltr');
  for (const width of isFull ? ['desktop', 'phone'] : ['desktop']) {
    const view = `${name} (${width})`;
    if (isFull) {
      await show(page, views[width]);
      const path = `test-results/tour/${view.replaceAll(/\W+/g, '-')}.png`;
      await page.screenshot({ path, fullPage: true });
    }
    // Its markup is that of English.
    if (tag === 'en-XA') await expectWholeButtons(page, view);
    else await expectAccessible(page, { check: expect.soft, name: view });
    await expectNoSidewaysScrolling(root, view);
  }
  if (!isFull) return;
  await page.setViewportSize(zoomed);
  await expectNoSidewaysScrolling(root, `${name} (200% zoom)`);
  await show(page, views.desktop);
}

for (const [languageName, language] of Object.entries(languages)) {
  const isForEveryone = process.env.TRELLIS_TOUR === 'everyone' && !language.tag;
  for (const route of routes({ isForEveryone })) {
    const { who } = route;
    test(`the ${who}'s pages (${languageName})`, async ({ setOut, faults }) => {
      const { page, walk } = await setOut(route);
      const held = who === 'visitor' ? [] : (await api(page, getMe)).permissions;
      if (language.tag)
        await page.addInitScript(
          (tag) => localStorage.setItem('selectedLanguage', tag),
          language.tag,
        );
      if (language.tag === 'ar' && who !== 'visitor')
        await api(page, updatePreferences, { language: 'ar' });
      const expectTranslated = language.tag === 'en-XA' && watchForUntranslated(page);

      await walk(async ({ path, guard }) => {
        const name = `${languageName} ${who} ${path}`;
        if (expectTranslated) await expectTranslated(name);
        await inspect(page, language, name);
        const mayOpen = !guard?.access || isAllowed(guard.access, held);
        expect(mayOpen || isForEveryone, 'its usual visitor may open it').toBe(true);
        await expect(page.getByText(language.noAccess)).toHaveCount(
          mayOpen && path !== paths.accessDenied ? 0 : 1,
        );
        expect.soft(faults.splice(0), name).toEqual([]);
      });
    });
  }
}

// A dialog is seen twice: in light on the desktop, and in dark and right to left on a phone.
for (const route of routes().filter(({ who }) => isFull && who !== 'visitor')) {
  test(`the ${route.who}'s dialogs and menus`, async ({ setOut, faults }) => {
    const { page, navigator, walk } = await setOut(route);
    const { explore, seen } = await watchForDialogs(page, navigator);
    await walk(async ({ path }) => {
      await explore(path);
      if (path === '/') await explore(path, { area: 'header' });
      expect.soft(faults.splice(0), path).toEqual([]);
    });
    writeFileSync(`test-results/dialogs-${route.who}.txt`, [...seen].join('\n'));
  });
}
