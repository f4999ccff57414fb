import type { CardFields } from '#contract/content.ts';
import { recordAudit } from '#modules/audit/api.ts';
import { checkSkillLevels } from '#modules/skills/api.ts';
import { transaction, type Context, type UserContext } from '#platform/context.ts';
import { jsonb } from '#platform/db/sql.ts';
import { found, invalidField, Problem } from '#platform/problem.ts';
import { plainText, safeHtml, shorten } from '#platform/rich-text.ts';
import { slugFor } from '#platform/slug.ts';
import { searchVector } from '#platform/text-search.ts';
import { mayEdit } from './policy.ts';
import { getCard } from './read-cards.ts';

const wordsPerMinute = 200;
const excerptLength = 140;

/** Returns the new card's id. */
export function createCard(outer: UserContext, fields: CardFields): Promise<number> {
  const columns = toColumns(fields);
  return transaction(outer, async (ctx) => {
    const now = ctx.clock.now();
    const card = await ctx.db
      .insertInto('cards')
      .values({
        ...columns,
        slug: slugFor(fields.title, 'card'),
        authorId: ctx.actor.id,
        createdAt: now,
        publishedAt: fields.status === 'published' ? now : null,
      })
      .returning(['id', 'version'])
      .executeTakeFirstOrThrow();

    await saveSkillsAndVersion(ctx, card, { ...fields, body: columns.body });
    await recordAudit(ctx, 'card.created', {
      details: { cardId: card.id, status: fields.status },
      personal: { title: fields.title },
    });
    return card.id;
  });
}

export function updateCard(
  outer: UserContext,
  { id, version, ...fields }: CardFields & { id: number; version: number },
): Promise<void> {
  return transaction(outer, async (ctx) => {
    const before = await getCard(ctx, id);
    if (!mayEdit(ctx, before)) throw new Problem('forbidden');
    if (fields.cardType !== before.cardType)
      throw invalidField('cardType', 'notAnOption', { options: before.cardType });
    if (fields.status === 'draft' && before.publishedAt)
      throw new Problem('cardCannotReturnToDraft');

    const columns = toColumns(fields);
    const publishedAt =
      before.publishedAt ?? (fields.status === 'published' ? ctx.clock.now() : null);
    const card = await ctx.db
      .updateTable('cards')
      .set({ ...columns, publishedAt, version: before.version + 1 })
      .where('id', '=', id)
      .where('version', '=', version)
      .returning(['id', 'version'])
      .executeTakeFirst();

    await saveSkillsAndVersion(ctx, found(card, 'editConflict'), { ...fields, body: columns.body });
    await recordAudit(ctx, 'card.updated', {
      details: { cardId: id, status: fields.status },
      personal: { title: fields.title },
    });
  });
}

function toColumns({
  cardType,
  status,
  title,
  summary,
  url,
  durationMinutes,
  body: given,
}: CardFields) {
  const body = safeHtml(given);
  const text = plainText(body);
  const isArticle = cardType === 'article';
  if (isArticle && status === 'published' && text === '') throw invalidField('body', 'required');

  // Headings are left out of the excerpt, where they would run into the sentence after them.
  const opening = plainText(body.replaceAll(/<h\d>.*?<\/h\d>/gs, ''));
  return {
    cardType,
    status,
    title,
    summary,
    body,
    durationMinutes,
    url: isArticle ? null : url,
    excerpt: shorten(opening, excerptLength),
    readingMinutes: isArticle ? Math.ceil(text.split(' ').length / wordsPerMinute) : null,
    search: searchVector(title, summary, text),
  };
}

async function saveSkillsAndVersion(
  ctx: Context,
  { id: cardId, version }: { id: number; version: number },
  fields: CardFields,
): Promise<void> {
  await checkSkillLevels(ctx, 'skills', fields.skills);
  await ctx.db.deleteFrom('cardSkills').where('cardId', '=', cardId).execute();
  if (fields.skills.length > 0) {
    await ctx.db
      .insertInto('cardSkills')
      .values(fields.skills.map(({ id, level }) => ({ cardId, skillId: id, level })))
      .execute();
  }
  if (fields.status === 'published') {
    await ctx.db
      .insertInto('cardVersions')
      .values({ cardId, version, content: jsonb(fields), publishedAt: ctx.clock.now() })
      .execute();
  }
}
