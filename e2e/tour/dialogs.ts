// Finds a page's dialogs, panels and menus by pressing one of each kind of button, while nothing can be saved.
import { expect, expectAccessible } from '../support/test.ts';
import { expectNoSidewaysScrolling, show, views } from './views.ts';

const layers = '[role=dialog], [role=menu]';
/** A page's button opens a panel, whose menu opens a dialog. */
const deepest = 3;

/** Runs in the page, before the application. A write fails as it does without a network. */
function refuseWrites() {
  const fetch = window.fetch.bind(window);
  window.fetch = (address, options) =>
    (options?.method ?? 'GET') === 'GET' || /preview/.test(address)
      ? fetch(address, options)
      : Promise.reject(new TypeError('The tour saves nothing.'));
}

/** Runs in the page. Lists the kinds of button in the top layer, or presses the first of one kind. */
function buttonsIn(scope, wanted) {
  const kinds = new Map();
  for (const element of scope.querySelectorAll('button, [role=tab]')) {
    const isIdle = element.matches(
      ':disabled, [aria-disabled=true], [aria-selected=true], [aria-pressed], [aria-roledescription], [type=submit], [role=radio], .mantine-CloseButton-root, .mantine-Pagination-control',
    );
    if (isIdle || !element.checkVisibility()) continue;
    const { ariaLabel, className, textContent, role } = element;
    const icon = element.querySelector('svg')?.classList[1] ?? '';
    // Each row's button names its row, and one of them stands for all.
    const isNamedByData = !role && !className.includes('mantine-Button-root');
    const kind = `${icon} ${ariaLabel?.split(' ')[0] ?? (isNamedByData ? className : textContent)}`;
    if (!kinds.has(kind) && !/^ (Cancel|Close|Back|Leave)$/.test(kind)) kinds.set(kind, element);
  }
  const chosen = kinds.get(wanted);
  chosen?.focus();
  chosen?.click();
  return [...kinds.keys()];
}

/** Runs in the page. Two layers with the same title and the same boxes are taken for one. */
function describe(layer) {
  for (const other of document.querySelectorAll('[data-toured]')) delete other.dataset.toured;
  layer.dataset.toured = '';
  const textsOf = (selector) =>
    [...layer.querySelectorAll(selector)].slice(0, 3).map((one) => one.textContent);
  return [layer.role, ...textsOf('h2, [role=menuitem], .mantine-InputWrapper-label')].join(' | ');
}

/** Returns a function that inspects whatever the present page can open, and the names of all that it has inspected. */
export async function watchForDialogs(page, navigator) {
  await page.addInitScript(refuseWrites);
  // A button may leave a form with changes in it.
  page.on('dialog', (question) => void question.accept());
  const seen = new Set();
  const open = page.locator(layers).filter({ visible: true });

  async function inspectTop(path) {
    const layer = await open.last().evaluate(describe);
    if (seen.has(layer)) return false;
    seen.add(layer);
    const [name, within] = [`${path}: ${layer}`, '[data-toured]'];
    await expect
      .soft(page.locator(`${within}:focus-within`), `${name} takes the focus`)
      .toBeAttached({ timeout: 3000 });
    await expectAccessible(page, { check: expect.soft, name, within });

    await page.evaluate(() => (document.documentElement.dir = 'rtl'));
    await show(page, views.phone);
    // A menu closes when its button is not on a phone.
    if (await page.locator(within).isVisible()) {
      await expectAccessible(page, { check: expect.soft, name: `${name} (phone)`, within });
      await expectNoSidewaysScrolling(page.locator(within), `${name} (phone)`);
    }
    await page.evaluate(() => (document.documentElement.dir = 'ltr'));
    await show(page, views.desktop);
    return true;
  }

  async function closeAll(name) {
    for (let presses = 0; presses < 2 * deepest && (await open.count()) > 0; presses++) {
      await page.keyboard.press('Escape');
      await navigator.settle();
    }
    expect.soft(await open.count(), `${name} closes on Escape`).toBe(0);
    await expect
      .soft(page.locator(':focus'), `${name} gives the focus back`)
      .toBeAttached({ timeout: 3000 });
  }

  async function explore(path, { area = 'main' } = {}) {
    const [address, scope] = [page.url(), page.locator(area).first()];
    const top = async () => ((await open.count()) > 0 ? open.last() : scope);
    const listButtons = async () => (await top()).evaluate(buttonsIn);
    const tried = new Set();
    // Each way is the buttons to press, one after another.
    const ways = [];
    const addWays = (before, kinds) => ways.push(...kinds.map((kind) => [...before, kind]));
    const addOwnWays = async () => {
      const kinds = (await listButtons()).filter((kind) => !tried.has(kind));
      for (const kind of kinds) tried.add(kind);
      // What a tab or a row has just shown may be gone later.
      ways.unshift(...kinds.map((kind) => [kind]));
    };

    if ((await scope.count()) === 0 || (await open.count()) > 0) return;
    await addOwnWays();
    for (let way; (way = ways.shift());) {
      for (const kind of way) {
        await (await top()).evaluate(buttonsIn, kind);
        await navigator.settle();
      }
      if ((await open.count()) > 0) {
        if ((await inspectTop(path)) && way.length < deepest) addWays(way, await listButtons());
        await closeAll(`${path}: ${way.join(' >')}`);
      }
      const hasLeft = new URL(page.url()).pathname !== new URL(address).pathname;
      if (hasLeft || (await open.count()) > 0) await navigator.load(address);
      else if (tried.size < 30) await addOwnWays();
    }

    const hasChanges = () => !dispatchEvent(new Event('beforeunload', { cancelable: true }));
    if (await page.evaluate(hasChanges)) await navigator.load('/');
  }

  return { explore, seen };
}
