import { sql } from 'kysely';
import type * as contract from '#contract/comments.ts';
import type { CheckedInput } from '#contract/endpoint.ts';
import { countAttempt } from '#modules/identity/api.ts';
import { transaction, type Context, type UserContext } from '#platform/context.ts';
import { idsFrom, isAnyOf } from '#platform/db/sql.ts';
import { Problem } from '#platform/problem.ts';
import { limits } from '#rules/limits.ts';
import { mentionedIds } from '#rules/mentions.ts';
import { socialLimits } from '#rules/social.ts';
import { retractComment, tellOfComment, tellOfEdit } from './comment-notices.ts';
import { openToReact } from './policy.ts';
import { lockComment, lockShownComment } from './read-comments.ts';

/** Someone who has left stays mentioned where they already were, and cannot be mentioned anew. */
async function saveMentions({ db }: Context, commentId: number, text: string): Promise<void> {
  const ids = mentionedIds(text);
  if (ids.length > socialLimits.mentions)
    throw new Problem('tooManyMentions', { max: socialLimits.mentions });
  const before = await idsFrom(
    db,
    sql`delete from comment_mentions where comment_id = ${commentId} returning person_id`,
  );
  if (ids.length === 0) return;

  const saved = await idsFrom(
    db,
    sql`insert into comment_mentions (comment_id, person_id)
      select ${commentId}, id from people where ${isAnyOf('id', ids)} and (status <> 'left' or ${isAnyOf('id', before)})
      returning person_id`,
  );
  if (saved.length < ids.length) throw new Problem('mentionUnknown');
}

async function checkRoom({ db }: Context, threadId: number): Promise<void> {
  const replies = await idsFrom(
    db,
    sql`select id from comments where parent_id = ${threadId} and removed_at is null`,
  );
  if (replies.length >= socialLimits.replies)
    throw new Problem('threadFull', { max: socialLimits.replies });
}

/** A mention is a mail in the writer's own words. A comment that is refused rolls its count back. */
const countComment = (ctx: UserContext) =>
  countAttempt(ctx, `comment by ${ctx.actor.id}`, limits.commentsByPerson, 'tooManyComments');

export function createComment(
  outer: UserContext,
  { id: cardId, text, replyTo }: CheckedInput<typeof contract.createComment>,
) {
  return transaction(outer, async (ctx) => {
    await countComment(ctx);
    const card = await openToReact(ctx, cardId);
    const answered = replyTo ? await lockShownComment(ctx, cardId, replyTo) : undefined;
    const parentId = answered && (answered.parentId ?? answered.id);
    if (parentId) await checkRoom(ctx, parentId);

    const { id } = await ctx.db
      .insertInto('comments')
      .values({ cardId, parentId, authorId: ctx.actor.id, text, createdAt: ctx.clock.now() })
      .returning('id')
      .executeTakeFirstOrThrow();
    await saveMentions(ctx, id, text);
    await tellOfComment(ctx, card, await lockComment(ctx, id), answered?.author.id);
    return { id };
  });
}

export function editComment(
  outer: UserContext,
  { id, text }: CheckedInput<typeof contract.editComment>,
): Promise<void> {
  return transaction(outer, async (ctx) => {
    await countComment(ctx);
    const before = await lockComment(ctx, id);
    if (before.author.id !== ctx.actor.id) throw new Problem('forbidden');
    const card = await openToReact(ctx, before.cardId);
    if (text === before.text) return;

    await ctx.db
      .updateTable('comments')
      .set({ text, editedAt: ctx.clock.now() })
      .where('id', '=', id)
      .execute();
    await saveMentions(ctx, id, text);
    await tellOfEdit(ctx, card, await lockComment(ctx, id));
  });
}

/** The row stays, without its words, to hold its replies. */
export async function removeComment(ctx: Context, id: number): Promise<void> {
  await ctx.db
    .updateTable('comments')
    .set({ text: '', removedAt: ctx.clock.now() })
    .where('id', '=', id)
    .where('removedAt', 'is', null)
    .execute();
  await ctx.db.deleteFrom('commentMentions').where('commentId', '=', id).execute();
  await retractComment(ctx, { keys: [id] });
}
