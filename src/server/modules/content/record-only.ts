import { sql } from 'kysely';
import { cardFields } from '#contract/authoring.ts';
import type { Context } from '#platform/context.ts';
import { inputRows, jsonb, lock } from '#platform/db/sql.ts';
import { slugFor } from '#platform/slug.ts';
import { nameKey, searchVector } from '#platform/text-search.ts';

/**
 * Cards that only name training which was done elsewhere, so that it can be recorded. Nobody can open or restore them.
 * A title that one of them already has gets no second. Call it in a transaction. It returns ids by the `nameKey` of the title.
 */
export async function ensureRecordOnlyCards(ctx: Context, titles: string[], authorId: number) {
  await lock(ctx.db, 'record-only cards');
  const existing = await ctx.db
    .selectFrom('cards')
    .select(['id', 'title'])
    .where('isRecordOnly', '=', true)
    .execute();
  const known = new Set(existing.map(({ title }) => nameKey(title)));
  const wanted = new Map(titles.toReversed().map((title) => [nameKey(title), title]));
  const missing = [...wanted]
    .filter(([key]) => !known.has(key))
    .map(([, title]) => ({ title, slug: slugFor(title, 'record'), search: searchVector(title) }));

  const now = ctx.clock.now();
  const fields = cardFields.parse({ cardType: 'external_course', title: '-', audience: 'chosen' });
  const { rows: added } = await sql<{ id: number; title: string }>`
    with added as (
      insert into cards (
        title, slug, search, card_type, status, audience, is_record_only, summary, body, author_id, published_version, created_at, published_at
      )
      select input.*, ${fields.cardType}, 'archived', ${fields.audience}, true, '', '', ${authorId}, 1, ${now}, ${now}
      from ${inputRows(missing, { title: 'text', slug: 'text', search: 'tsvector' })}
      returning id, title
    ),
    versions as (
      insert into card_versions (card_id, version, content, published_at)
      select id, 1, ${jsonb(fields)} || jsonb_build_object('title', title), ${now} from added
    )
    select * from added
  `.execute(ctx.db);
  return new Map([...existing, ...added].map(({ id, title }) => [nameKey(title), id]));
}
