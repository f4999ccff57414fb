import { sql } from 'kysely';
import { cardFields, type CardFields } from '#contract/authoring.ts';
import type { Context } from '#platform/context.ts';

/** What a card's editors last saved: its draft, or else its latest version. */
export async function findSavedFields(ctx: Context, cardId: number) {
  const card = await ctx.db
    .selectFrom('cards')
    .leftJoin('cardDrafts', 'cardId', 'id')
    .select(['fields', 'archiveOn'])
    .where('id', '=', cardId)
    .executeTakeFirst();
  if (card?.fields) return cardFields.parse(card.fields);
  const published = await findPublishedFields(ctx, cardId);
  // Restoring a card clears an archival date that has passed, which its frozen version still has.
  return published && { ...published, archiveOn: card?.archiveOn ?? null };
}

/** What a version said. Without a number, it is the latest. */
export async function findPublishedFields(
  ctx: Context,
  cardId: number,
  version?: number,
): Promise<CardFields | undefined> {
  let query = ctx.db
    .selectFrom('cardVersions as frozen')
    .leftJoin('cardVersionSkills as tags', (join) =>
      join.onRef('tags.cardId', '=', 'frozen.cardId').onRef('tags.version', '=', 'frozen.version'),
    )
    .select(['content', 'skills'])
    .where('frozen.cardId', '=', cardId);
  if (version) query = query.where('frozen.version', '=', version);
  const row = await query.orderBy('frozen.version', 'desc').limit(1).executeTakeFirst();
  return row && cardFields.parse({ ...row.content, ...(row.skills && { skills: row.skills }) });
}

/** A subquery for the ids at a JSON path, such as `project.reviewerIds[*]`, in a card's draft and in all its versions. */
export const idsEverAt = (cardId: number, path: string) => sql<number>`(
  select jsonb_path_query(fields, ${`$.${path}`}::jsonpath)::bigint from (
    select fields from card_drafts where card_id = ${cardId}
    union all
    select content from card_versions where card_id = ${cardId}
  ) saved
)`;
