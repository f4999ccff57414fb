// What the page tour looks for in the pseudo-language, where every translated text stands in ⟦brackets⟧.
import { languages } from '#rules/languages.ts';
import { expect } from '../support/test.ts';

const wordsIn = (text) => text.match(/\p{L}{3,}/gu) ?? [];

/** The words of dates, durations, lists and languages' names, which the browser translates, and the mask of a code. */
function wordsOfFormats() {
  const days = Array.from({ length: 12 }, (_, month) => new Date(2024, month, month + 1));
  const dates = ['full', 'medium'].flatMap((dateStyle) =>
    days.map((day) => day.toLocaleDateString('en', { dateStyle })),
  );
  const names = new Intl.DisplayNames('en', { type: 'language' });
  return wordsIn(`${languages.map((tag) => names.of(tag)).join()} XXXX ${dates.join()} Mon Tue Wed Thu Fri Sat Sun Sept GMT UTC BST and ago now today yesterday last
    second seconds minute minutes hour hours day days week weeks month months year years`);
}

/** Returns a check that fails on any word that is neither in brackets nor in something that the server sent as data. */
export function watchForUntranslated(page) {
  const known = new Set(wordsOfFormats());
  const reading = [];
  const note = (_key, value) => {
    if (typeof value === 'string') for (const word of wordsIn(value)) known.add(word);
    return value;
  };
  page.on('response', (response) => {
    if (response.url().includes('/api/') && response.headers()['content-type']?.includes('json'))
      reading.push(
        response.text().then(
          (json) => JSON.parse(json, note),
          () => {},
        ),
      );
  });

  return async (name) => {
    const shown = await page.evaluate(() => {
      const texts = [];
      const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
      while (walker.nextNode()) {
        const { parentElement: parent, data } = walker.currentNode;
        const isExempt = parent.closest(
          'style, code, pre, option, [lang]:not(html), [translate=no]',
        );
        const isInText = /^⟦.*⟧$/s.test(parent.parentElement?.textContent ?? '');
        if (!isExempt && !isInText && parent.checkVisibility()) texts.push(data);
      }
      // Mantine measures text in a box that nobody sees or hears.
      for (const attribute of ['aria-label', 'placeholder', 'title', 'alt'])
        for (const element of document.body.querySelectorAll(
          `[${attribute}]:not(textarea[aria-hidden])`,
        ))
          texts.push(element.getAttribute(attribute));
      return texts.filter((text) => !/[⟦⟧]/.test(text));
    });
    await Promise.all(reading.splice(0));
    const bare = shown.filter((text) => wordsIn(text).some((word) => !known.has(word)));
    expect.soft([...new Set(bare)], `${name} has text that bypasses translation`).toEqual([]);
  };
}

/** A button that cuts off its own label. */
export async function expectWholeButtons(page, name) {
  const cut = await page
    .locator('.mantine-Button-label')
    .evaluateAll((labels) =>
      labels.filter((one) => one.scrollWidth > one.clientWidth + 1).map((one) => one.textContent),
    );
  expect.soft(cut, `${name} cuts off buttons`).toEqual([]);
}
