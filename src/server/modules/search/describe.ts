import { sql } from 'kysely';
import { cardTerms } from '#contract/card-terms.ts';
import type { SearchResult } from '#contract/search.ts';
import { startsClosed } from '#modules/content/api.ts';
import { profileLink, selectProfiles } from '#modules/profiles/api.ts';
import type { UserContext } from '#platform/context.ts';
import { isAnyOf } from '#platform/db/sql.ts';
import { remembering } from '#platform/remembering.ts';
import { paths } from '#rules/paths.ts';
import type { SearchType } from '#rules/search.ts';
import { excerptOf, highlightsIn, passageOf, type Sought } from './highlight.ts';
import type { Entry } from './index/word-index.ts';

type Shown = Pick<
  SearchResult,
  'id' | 'title' | 'text' | 'path' | 'card' | 'pictureUrl' | 'cover'
> & {
  /** HTML to quote from, when neither the title nor the text shows why it was found. */
  body?: () => string;
};

/** How much of a body is looked through for a passage. */
const bodyLength = 20_000;

async function readCards({ db }: UserContext, ids: number[]): Promise<Shown[]> {
  const rows = await db
    .selectFrom('cards')
    .select(['id', 'slug', 'title', 'summary', 'cardType', 'durationMinutes', 'provider', 'cover'])
    .select([
      sql<string>`terms::text`.as('terms'),
      sql<string>`substr(body, 1, ${sql.lit(bodyLength)})`.as('body'),
    ])
    .where(isAnyOf('id', ids))
    .execute();
  // Most cards have the same terms, which are slow to read.
  const isClosed = remembering((terms: string) => startsClosed(cardTerms.parse(JSON.parse(terms))));
  return rows.map(({ id, slug, title, summary, body, terms, ...card }) => ({
    id,
    title,
    text: summary,
    path: paths.card({ slug, cardType: card.cardType }),
    card,
    // A gate or a price withholds an article's text, as in `showFields`.
    body: () => (card.cardType === 'article' && isClosed(terms) ? '' : body),
  }));
}

async function readOpportunities({ db }: UserContext, ids: number[]): Promise<Shown[]> {
  const rows = await db
    .selectFrom('opportunities')
    .select(['id', 'kind', 'slug', 'title', 'description as text'])
    .where(isAnyOf('id', ids))
    .execute();
  return rows.map((row) => ({ ...row, path: paths.opportunity(row) }));
}

const readWithSlug =
  (table: 'channels' | 'groups', pathOf: (row: { slug: string }) => string) =>
  async ({ db }: UserContext, ids: number[]): Promise<Shown[]> => {
    const rows = await db
      .selectFrom(table)
      .select(['id', 'slug', 'name as title', 'description as text', 'cover'])
      .where(isAnyOf('id', ids))
      .execute();
    return rows.map((row) => ({ ...row, path: pathOf(row) }));
  };

const readers: Record<SearchType, (ctx: UserContext, ids: number[]) => Promise<Shown[]>> = {
  card: readCards,
  channel: readWithSlug('channels', paths.channel),
  group: readWithSlug('groups', paths.group),
  job_vacancy: readOpportunities,
  project: readOpportunities,
  async person(ctx, ids) {
    const rows = await selectProfiles(ctx)
      .select(profileLink)
      .where(isAnyOf('person.id', ids))
      .execute();
    return rows.map((row) => ({
      ...row,
      title: row.name,
      text: row.jobTitle ?? '',
      path: paths.profile(row),
    }));
  },
  async skill({ db }, ids) {
    const rows = await db
      .selectFrom('skills')
      .select(['id', 'name as title', 'description as text'])
      .where(isAnyOf('id', ids))
      .execute();
    return rows.map((row) => ({ ...row, path: paths.topic(row.id) }));
  },
  async job_role({ db }, ids) {
    const rows = await db
      .selectFrom('jobRoles')
      .select(['id', 'title', 'description as text'])
      .where(isAnyOf('id', ids))
      .execute();
    return rows.map((row) => ({ ...row, path: paths.role(row.id) }));
  },
};

function highlighted(type: SearchType, shown: Shown, sought: Sought): SearchResult {
  const { id, title, path, card, pictureUrl, cover, body } = shown;
  const titleHighlights = highlightsIn(title, sought);
  let excerpt = excerptOf(shown.text, sought);
  if (body && titleHighlights.length + excerpt.textHighlights.length === 0)
    excerpt = passageOf(body(), sought) ?? excerpt;
  return { type, id, title, titleHighlights, ...excerpt, path, card, pictureUrl, cover };
}

/** Reads what is shown of entries that the actor may see, in their order. */
export async function describe(ctx: UserContext, entries: Entry[], sought: Sought) {
  const results = new Map<string, SearchResult>();
  for (const [type, ofType] of Map.groupBy(entries, (entry) => entry.type)) {
    const ids = ofType.map(({ id }) => id);
    for (const shown of await readers[type](ctx, ids))
      results.set(`${type} ${shown.id}`, highlighted(type, shown, sought));
  }
  return entries.flatMap(({ type, id }) => results.get(`${type} ${id}`) ?? []);
}
