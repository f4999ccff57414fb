import { fold } from '#platform/text-search.ts';
import { citiesStarting } from './gazetteer.ts';

const shownAtOnce = 30;

export async function suggestCities({ q, countryCode }: { q: string; countryCode?: string }) {
  const start = fold(q);
  if (start.length < 2) return { items: [] };

  const items = (await citiesStarting(start))
    .filter((city) => !countryCode || city.countryCode === countryCode.toUpperCase())
    .toSorted((a, b) => a.name.length - b.name.length)
    .slice(0, shownAtOnce)
    .map((city, index) => ({ id: index + 1, ...city }));
  return { items };
}
