import { sql } from 'kysely';
import type { CheckedInput } from '#contract/endpoint.ts';
import type * as contract from '#contract/moderation.ts';
import { notify } from '#modules/notifications/api.ts';
import { holdersOf } from '#modules/people/api.ts';
import { transaction, type Context, type UserContext } from '#platform/context.ts';
import { Problem } from '#platform/problem.ts';
import { withNames } from '#rules/mentions.ts';
import { paths } from '#rules/paths.ts';
import { socialNotices } from './notices.ts';
import { findWriter, openToReact } from './policy.ts';
import { lockShownComment, type FoundComment } from './read-comments.ts';

/** The open case about a card or a comment, which is made if there is none. It is locked until the transaction ends. */
export async function ensureCase(ctx: Context, cardId: number, comment?: FoundComment) {
  const { id } = await ctx.db
    .insertInto('moderationCases')
    .values({
      cardId,
      commentId: comment?.id,
      commentText: comment && withNames(comment.text, comment.mentions),
    })
    .onConflict((conflict) =>
      conflict
        .expression(sql`card_id, coalesce(comment_id, 0)`)
        .where('outcome', 'is', null)
        .doUpdateSet({ cardId }),
    )
    .returning('id')
    .executeTakeFirstOrThrow();
  return id;
}

export function reportContent(
  outer: UserContext,
  { id, commentId, reason, note }: CheckedInput<typeof contract.reportContent>,
): Promise<void> {
  return transaction(outer, async (ctx) => {
    const card = await openToReact(ctx, id);
    const comment = commentId ? await lockShownComment(ctx, id, commentId) : undefined;
    if ((comment?.author.id ?? (await findWriter(ctx, card))) === ctx.actor.id)
      throw new Problem('ownReport');

    const caseId = await ensureCase(ctx, id, comment);
    const { title } = card;
    const added = await ctx.db
      .insertInto('contentReports')
      .values({ caseId, reporterId: ctx.actor.id, reason, note, title, createdAt: ctx.clock.now() })
      .onConflict((conflict) => conflict.doNothing())
      .returning('caseId')
      .executeTakeFirst();
    if (!added) throw new Problem('alreadyReported');

    await notify(ctx, socialNotices.reported, {
      key: caseId,
      to: holdersOf('MANAGE_CONTENT'),
      params: { title, variant: comment ? 'comment' : 'card' },
      path: paths.moderation,
    });
  });
}
