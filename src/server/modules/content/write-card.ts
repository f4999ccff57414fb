import { isDeepStrictEqual } from 'node:util';
import { sql } from 'kysely';
import type { CardFields } from '#contract/authoring.ts';
import { cardParts } from '#contract/card-parts.ts';
import { cardTerms } from '#contract/card-terms.ts';
import { detachFiles } from '#modules/files/api.ts';
import type { Context } from '#platform/context.ts';
import { idsFrom, jsonb } from '#platform/db/sql.ts';
import { plainText, shorten } from '#platform/rich-text.ts';
import { searchVector } from '#platform/text-search.ts';
import { isWebAddress } from '#rules/paths.ts';
import { writeAudience } from './audience.ts';
import { startsClosed } from './card-rules.ts';
import { kindOf } from './kinds.ts';
import { fileIdsOf, ownerOf } from './prepare-fields.ts';
import { findPublishedFields } from './saved-fields.ts';
import { writeSkillTags } from './skill-tags.ts';

const excerptLength = 140;

/** Makes these fields the ones that lists and pages show. */
export async function showFields(ctx: Context, id: number, fields: CardFields): Promise<void> {
  const { title, summary, body, url, language, provider, audience, archiveOn, skills } = fields;
  const kind = kindOf(ctx, fields.cardType);
  // Lists and search are the same for everyone, so they must not give away an article that a gate or a price withholds.
  const isWithheld = fields.cardType === 'article' && startsClosed(fields);
  const openBody = isWithheld ? '' : body;
  // Headings are left out of the excerpt, where they would run into the sentence after them.
  const opening = plainText(openBody.replaceAll(/<h\d>.*?<\/h\d>/gs, ''));

  await ctx.db
    .updateTable('cards')
    .set({
      title,
      body,
      language,
      provider,
      audience,
      archiveOn,
      summary: summary || shorten(opening, excerptLength),
      hasOwnSummary: summary !== '',
      url: url && isWebAddress(url) ? url : null,
      durationMinutes:
        fields.durationMinutes ?? (await kind.estimateMinutes?.(ctx, fields)) ?? null,
      cover: fields.cover && jsonb(fields.cover),
      parts: jsonb(cardParts.parse(fields)),
      terms: jsonb(cardTerms.parse(fields)),
      fileIds: fileIdsOf(kind.withholdsFiles ? {} : kind, fields),
      search: searchVector(title, `${summary} ${provider}`, plainText(openBody)),
    })
    .where('id', '=', id)
    .execute();

  await writeAudience(ctx, id, fields);
  await writeSkillTags(ctx, id, skills);
}

/** Whether these are exactly the fields of the card's latest version. */
export const isAsPublished = async (ctx: Context, cardId: number, fields: CardFields) =>
  isDeepStrictEqual(JSON.parse(JSON.stringify(fields)), await findPublishedFields(ctx, cardId));

/** Keeps a draft, or with no fields drops it, and lets go of the files that neither it nor any version uses. */
export async function keepDraft(ctx: Context, cardId: number, fields?: CardFields): Promise<void> {
  await ctx.db.deleteFrom('cardDrafts').where('cardId', '=', cardId).execute();
  if (fields)
    await ctx.db
      .insertInto('cardDrafts')
      .values({ cardId, fields: jsonb(fields) })
      .execute();

  const published = await idsFrom(
    ctx.db,
    sql`select distinct unnest(file_ids) from card_versions where card_id = ${cardId}`,
  );
  const drafted = fields ? fileIdsOf(kindOf(ctx, fields.cardType), fields) : [];
  await detachFiles(ctx, ownerOf(cardId), [...published, ...drafted]);
}
