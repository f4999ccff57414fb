import { search, type Highlights } from '#contract/search.ts';

export const titlesFound = async (person, q: string, filters = {}): Promise<string[]> =>
  (await person.call(search, { q, ...filters })).items.map(({ title }) => title);

/** The text with brackets around its highlights. */
export const marked = (text: string, highlights: Highlights) =>
  highlights.reduceRight(
    (result, { start, end }) =>
      `${result.slice(0, start)}[${result.slice(start, end)}]${result.slice(end)}`,
    text,
  );
