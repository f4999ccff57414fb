import { describe, expect, test } from 'vitest';
import { baseOf, languages, nearestLanguage } from '#rules/languages.ts';
import { faultIn, slotsOf, withRareForms } from '#rules/texts.ts';
import { englishTexts, shippedTexts } from './shipped.ts';

const english = await englishTexts();

const whole = new Set(['es', 'fr', 'de', 'pt-BR', 'ja', 'zh-CN', 'ar', 'he']);

/** What every language must have. Most also have more of the home page and of signing up. */
const core =
  /^(common|list|nav|shell|home)\.|^identity\.(signIn|forgot|password$)|^problems\.(internal|notFound|forbidden)$|^fieldErrors\.required$/;

describe.each(languages.slice(1))('%s', (language) => {
  test('has only keys, placeholders and plural forms that are right for it, and all that it promises', async () => {
    const texts = await shippedTexts(language);
    const slots = slotsOf(english, language);
    const keys = new Set(slots.map(({ key }) => key));
    expect(Object.keys(texts).filter((key) => !keys.has(key))).toEqual([]);

    const present = slots.filter(({ key }) => key in texts);
    expect(present.filter((slot) => faultIn(slot, texts[slot.key])).map(({ key }) => key)).toEqual(
      [],
    );

    const isCopied = ({ key, english: source }) =>
      texts[key] === source &&
      source.replaceAll(/\{\{.*?\}\}/g, '').match(/\p{Ll}{2,}/gu)?.length > 3;
    expect(present.filter(isCopied).map(({ key }) => key)).toEqual([]);

    // American English holds only the texts that are spelt differently.
    const stemOf = (key) => key.replace(/_(zero|one|two|few|many|other)$/, '');
    const begun = new Set(present.map(({ key }) => stemOf(key)));
    const isOwed = (key) =>
      baseOf(language) !== 'en' &&
      (whole.has(language) || core.test(key) || begun.has(stemOf(key)));
    expect([...keys].filter((key) => isOwed(key) && !(key in texts))).toEqual([]);
  });
});

test('a plural has the forms of its language, and only a form for one number may leave the number out', () => {
  const source = { n_one: 'One card', n_other: '{{count}} cards' };
  const forms = (language) => slotsOf(source, language).map(({ key }) => key.slice(2));
  expect(forms('ja')).toEqual(['other']);
  expect(forms('ar')).toEqual(['zero', 'one', 'two', 'few', 'many', 'other']);
  const one = (language) => slotsOf(source, language).find(({ key }) => key === 'n_one');
  expect(faultIn(one('de'), 'Eine Karte')).toBeUndefined();
  // In Russian, 21 takes that form too.
  expect(faultIn(one('ru'), 'Одна карточка')).toMatchObject({ code: 'placeMissing' });
  expect(withRareForms({ n_other: 'x' }, 'fr')).toEqual({ n_other: 'x', n_many: 'x' });
});

test('a browser’s language finds the nearest on offer', () => {
  const found = ['de-CH', 'zh-HK', 'zh', 'pt', 'pt-pt', 'no', 'en-AU', 'sw', '!'].map((tag) =>
    nearestLanguage([tag]),
  );
  expect(found.join()).toBe('de,zh-TW,zh-CN,pt-BR,pt-PT,nb,en-GB,,');
  expect(nearestLanguage(['it', 'fr'], ['de', 'fr'])).toBe('fr');
});
