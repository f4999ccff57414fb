import type { CheckedInput } from '#contract/endpoint.ts';
import type * as contract from '#contract/search.ts';
import type { UserContext } from '#platform/context.ts';
import { fold, phraseKey, searchedWords } from '#platform/text-search.ts';
import { suggestionCount } from '#rules/search.ts';
import { correct } from './correct.ts';
import { describe } from './describe.ts';
import { currentIndex } from './index/keep-current.ts';
import { match, synonymsIn, termsOf } from './match.ts';
import { noteMissedSearch } from './missed.ts';
import { sightOf } from './policy.ts';
import { bestOf, countFacets } from './rank.ts';

/** All that the actor may see that matches the text or, failing that, its correction. */
async function find(ctx: UserContext, typed: string) {
  const index = await currentIndex(ctx);
  const sight = await sightOf(ctx, index);

  async function attempt(text: string) {
    const terms = termsOf(index, text);
    const { places, scores } = match(index, terms);
    const matches = { places: await sight(places), scores };
    const sought = {
      starts: terms.flatMap(({ words }) => words),
      phrases: terms.flatMap(synonymsIn).map(searchedWords),
    };
    return { text, terms, matches, sought, index };
  }

  const asTyped = await attempt(typed);
  const meant = asTyped.matches.places.length === 0 && (await correct(index, sight, typed));
  const corrected = meant && (await attempt(meant));
  return corrected && corrected.matches.places.length > 0 ? corrected : asTyped;
}

/** The index has no accents, so a corrected word takes them from a result. */
function withAccents(text: string, items: contract.SearchResult[]): string {
  const shown = items.flatMap((item) => [
    ...item.titleHighlights.map(({ start, end }) => item.title.slice(start, end)),
    ...item.textHighlights.map(({ start, end }) => item.text.slice(start, end)),
  ]);
  return text
    .split(' ')
    .map((word) => shown.find((written) => fold(written) === word)?.toLowerCase() ?? word)
    .join(' ');
}

export async function searchEverything(
  ctx: UserContext,
  { q, page, pageSize, ...filters }: CheckedInput<typeof contract.search>,
) {
  const { text, terms, matches, sought, index } = await find(ctx, q);
  if (matches.places.length === 0 && terms.length > 0 && page === 1) await noteMissedSearch(ctx, q);

  const best = bestOf(index, matches, { text, filters, count: page * pageSize });
  const items = await describe(ctx, best.slice((page - 1) * pageSize), sought);
  const synonymsOf = terms.flatMap((term) =>
    term.skills.map(({ name }) => name).filter((name) => phraseKey(name) !== term.text),
  );
  return {
    items,
    ...countFacets(index, matches, filters),
    correctedTo: text === q ? null : withAccents(text, items),
    synonymsOf: [...new Set(synonymsOf)],
  };
}

export async function suggestResults(ctx: UserContext, { q }: { q: string }) {
  const { text, matches, sought, index } = await find(ctx, q);
  const best = bestOf(index, matches, { text, filters: {}, count: suggestionCount });
  return { items: await describe(ctx, best, sought) };
}
