import { languages } from './languages.ts';

/** Two-letter codes that have a name but are not countries or territories in ISO 3166-1. */
const notCountries = new Set('AC CP CQ DG EA EU EZ IC QO TA UN XA XB ZZ'.split(' '));
const letters = Array.from('ABCDEFGHIJKLMNOPQRSTUVWXYZ');

const namesIn = (language: string) =>
  new Intl.DisplayNames(language, { type: 'region', fallback: 'none' });

let codes: string[] | undefined;

export function countryCodes(): string[] {
  if (codes) return codes;
  const names = namesIn('en');
  codes = letters
    .flatMap((first) => letters.map((second) => first + second))
    .filter((code) => names.of(code) && !notCountries.has(code))
    // A retired code, such as DD, is read as its successor.
    .filter((code) => new Intl.Locale(`und-${code}`).region === code);
  return codes;
}

/** Every country, named and sorted as a reader of the language expects. */
export function countriesIn(language: string) {
  const [names, order] = [namesIn(language), new Intl.Collator(language)];
  return countryCodes()
    .map((code) => ({ code, name: names.of(code) ?? code }))
    .toSorted((a, b) => order.compare(a.name, b.name));
}

let byName: Map<string, string> | undefined;

/** The code for what a people file calls a country: its code, or its name in one of our languages. */
export function countryCodeOf(text: string | null): string | null {
  if (!text) return null;
  byName ??= new Map([
    ...countryCodes().map((code) => [code.toLowerCase(), code] as const),
    ...languages.flatMap(countriesIn).map(({ code, name }) => [name.toLowerCase(), code] as const),
    ['uk', 'GB'],
    ['usa', 'US'],
    ['united states of america', 'US'],
  ]);
  return byName.get(text.toLowerCase()) ?? null;
}
