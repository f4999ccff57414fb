import { phraseKey } from '#platform/text-search.ts';
import { searchFacets, searchTypes, type SearchFacet } from '#rules/search.ts';
import type { Entry, FacetValues, WordIndex } from './index/word-index.ts';
import type { Matches } from './match.ts';

export type Filters = Partial<Record<SearchFacet, string>>;

/** More than any words can earn. */
const exactTitle = 1000;
const titleBegins = 2;
/** A taxonomy has thousands of short names, which would otherwise fill the first pages. */
const taxonomyHandicap = 3;
const mostFacetValues = 50;

/** A test of facet values against the filters, or against all but one. */
function testOf(filters: Filters, except?: SearchFacet) {
  const names = searchFacets.filter((name) => filters[name] && name !== except);
  return (values: FacetValues) => names.every((name) => values[name] === filters[name]);
}

interface Ranked {
  entry: Entry;
  merit: number;
}

const typeOrder = ({ entry }: Ranked) => searchTypes.indexOf(entry.type);

/** The same in every process, so that pages neither overlap nor skip. */
const bestFirst = (a: Ranked, b: Ranked) =>
  b.merit - a.merit || typeOrder(a) - typeOrder(b) || b.entry.id - a.entry.id;

/** The best `count` of the matches that pass the filters. Of two with equal points, the shorter title is the closer. */
export function bestOf(
  index: WordIndex,
  { places, scores }: Matches,
  { text, filters, count }: { text: string; filters: Filters; count: number },
): Entry[] {
  const { keys, facets, lengths } = index;
  const key = phraseKey(text);
  const isChosen = facets.values.map(testOf(filters));
  let best: Ranked[] = [];
  let least = -Infinity;
  for (let at = 0; at < places.length; at += 1) {
    const place = places[at] ?? 0;
    const length = lengths.numbers[place] ?? 0;
    let merit = (scores[place] ?? 0) - Math.min(length, 999) / 1000;
    if (merit + titleBegins < least && length !== key.length) continue;
    if (!isChosen[facets.numbers[place] ?? 0]) continue;
    const type = facets.values[facets.numbers[place] ?? 0]?.type;
    if (type === 'skill' || type === 'job_role') merit -= taxonomyHandicap;
    if (keys[place]?.startsWith(key)) merit += length === key.length ? exactTitle : titleBegins;
    // Sorting all that a common word matches would take most of a request's time.
    if (merit < least || best.push({ entry: index.entryAt(place), merit }) < 2 * count + 50)
      continue;
    best = best.toSorted(bestFirst).slice(0, count);
    least = best.at(-1)?.merit ?? 0;
  }
  return best
    .toSorted(bestFirst)
    .slice(0, count)
    .map(({ entry }) => entry);
}

/** Each facet is counted under the other filters, so that it says what choosing a value would find. */
export function countFacets({ facets }: WordIndex, { places }: Matches, filters: Filters) {
  const counts = new Uint32Array(facets.values.length);
  for (let at = 0; at < places.length; at += 1) {
    const position = facets.numbers[places[at] ?? 0] ?? 0;
    counts[position] = (counts[position] ?? 0) + 1;
  }
  const used = facets.values
    .map((values, position) => ({ values, count: counts[position] ?? 0 }))
    .filter(({ count }) => count > 0);

  function valuesOf(name: SearchFacet) {
    const passes = testOf(name === 'type' ? {} : filters, name);
    const sums = new Map<string, number>();
    for (const { values, count } of used) {
      const value = values[name];
      if (value && passes(values)) sums.set(value, (sums.get(value) ?? 0) + count);
    }
    return [...sums]
      .map(([value, count]) => ({ value, count }))
      .toSorted((a, b) => b.count - a.count || (a.value < b.value ? -1 : 1))
      .filter(({ value }, at) => at < mostFacetValues || value === filters[name]);
  }

  const isChosen = testOf(filters);
  return {
    total: used.filter(({ values }) => isChosen(values)).reduce((sum, { count }) => sum + count, 0),
    facets: {
      type: valuesOf('type'),
      cardType: valuesOf('cardType'),
      duration: valuesOf('duration'),
      language: valuesOf('language'),
      provider: valuesOf('provider'),
    },
  };
}
