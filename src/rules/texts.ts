import type { Coded } from './messages.ts';

/** Texts by their whole keys, such as `nav.home`. A text that depends on a number has a key for each form, such as `list.count_one`. */
export type Texts = Record<string, string>;

export interface TextTree {
  readonly [name: string]: string | TextTree;
}

export function flatten(tree: TextTree, prefix = ''): Texts {
  return Object.fromEntries(
    Object.entries(tree).flatMap(([name, value]) =>
      typeof value === 'string'
        ? [[prefix + name, value]]
        : Object.entries(flatten(value, `${prefix}${name}.`)),
    ),
  );
}

/** For each plural form of a language, the numbers up to 1,000 that take it. Rarer forms are said as `other` is. */
function numbersByForm(language: string) {
  const rules = new Intl.PluralRules(language);
  const numbers = Array.from({ length: 1001 }, (_, number) => number);
  const byForm = Map.groupBy(numbers, (number) => rules.select(number));
  return byForm.set('other', byForm.get('other') ?? []);
}

/** One thing to translate. */
export interface Slot {
  key: string;
  english: string;
  /** Every placeholder and tag that the English has, in any of its forms. */
  places: string[];
  /** Those that a translation must have too. A form for just one number may say it in words. */
  needed: string[];
  /** For a plural form, the first numbers that take it. */
  numbers?: number[];
}

const placesIn = (text: string) => [...new Set(text.match(/\{\{.*?\}\}|<\/?\w+ ?\/?>|\$t\(/g))];

/** All that a language has to translate: each English text, with the plural forms of that language in place of English's. */
export function slotsOf(english: Texts, language: string): Slot[] {
  const forms = numbersByForm(language);
  return Object.entries(english).flatMap(([key, text]): Slot[] => {
    const [, stem, ending] = /^(.*)_(zero|one|other)$/.exec(key) ?? [];
    const places = placesIn(text);
    // `other` can also be a variant's name.
    if (!(`${stem}_one` in english)) return [{ key, english: text, places, needed: places }];
    if (ending !== 'other') return [];

    const own = `${stem}_zero` in english ? new Map([['zero', [0]], ...forms]) : forms;
    const all = placesIn(`${english[`${stem}_zero`]} ${english[`${stem}_one`]} ${text}`);
    return [...own].map(([form, numbers]) => {
      const isExact = numbers.length === 1;
      const source = (isExact && english[`${stem}_${form}`]) || text;
      return {
        key: `${stem}_${form}`,
        english: source,
        places: [...all, '{{count, number}}'],
        needed: placesIn(source).filter((place) => !isExact || !place.startsWith('{{count')),
        numbers: numbers.slice(0, 4),
      };
    });
  });
}

/** Why this text could not stand in that place, if it could not. */
export function faultIn(
  { places, needed }: Slot,
  text: string,
): Coded<'placeMissing' | 'placeUnknown'> | undefined {
  const used = placesIn(text);
  const unknown = used.find((place) => !places.includes(place));
  if (unknown) return { code: 'placeUnknown', params: { place: unknown } };
  const missing = needed.find((place) => !used.includes(place));
  return missing ? { code: 'placeMissing', params: { place: missing } } : undefined;
}

/** Adds the plural forms that only millions or fractions take, which would otherwise be shown in English. */
export function withRareForms(texts: Texts, language: string): Texts {
  const usual = numbersByForm(language);
  const rare = new Intl.PluralRules(language)
    .resolvedOptions()
    .pluralCategories.filter((form) => !usual.has(form));
  const added = Object.entries(texts)
    .filter(([key]) => key.endsWith('_other'))
    .flatMap(([key, text]) => rare.map((form) => [key.replace(/other$/, form), text] as const));
  return { ...texts, ...Object.fromEntries(added) };
}

/** The keys of notifications, mail and PDFs begin with this. The browser needs none of them. */
export const serverPrefix = 'server.';
