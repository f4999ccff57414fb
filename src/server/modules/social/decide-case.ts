import type { CheckedInput } from '#contract/endpoint.ts';
import type * as contract from '#contract/moderation.ts';
import { recordAudit } from '#modules/audit/api.ts';
import { changeStatus, findCard } from '#modules/content/api.ts';
import { notify, retract } from '#modules/notifications/api.ts';
import { can, transaction, type UserContext } from '#platform/context.ts';
import { found, Problem } from '#platform/problem.ts';
import { paths } from '#rules/paths.ts';
import { socialNotices } from './notices.ts';
import { lockComment } from './read-comments.ts';
import { ensureCase } from './report-content.ts';
import { removeComment } from './write-comments.ts';

type Decision = CheckedInput<typeof contract.decideModerationCase>;

async function closeCase({ db, actor, clock }: UserContext, { id, outcome, note }: Decision) {
  const { cardId, commentId } = found(
    await db.selectFrom('moderationCases').selectAll().where('id', '=', id).executeTakeFirst(),
  );
  if (commentId && outcome === 'archived') throw new Problem('commentNotArchivable');
  // The comment is locked before the case, as when it is reported.
  const comment = await db
    .selectFrom('comments')
    .select(['id', 'authorId'])
    .where('id', '=', commentId ?? 0)
    .forNoKeyUpdate()
    .executeTakeFirst();
  const closed = await db
    .updateTable('moderationCases')
    .set({ outcome, note, decidedBy: actor.id, decidedAt: clock.now() })
    .where('id', '=', id)
    .where('outcome', 'is', null)
    .returning('id')
    .executeTakeFirst();
  if (!closed) throw new Problem('caseDecided');
  return { cardId, comment };
}

export function decideModerationCase(outer: UserContext, decision: Decision): Promise<void> {
  const { id, outcome, note } = decision;
  return transaction(outer, async (ctx) => {
    const { cardId, comment } = await closeCase(ctx, decision);
    const card = await findCard(ctx, cardId);
    const authorId = comment?.authorId ?? card.authorId;
    const variant = `${comment ? 'comment' : 'card'}_${outcome}` as const;
    const path = paths.card(card);

    // An author is not told of a report that came to nothing, which would only set them guessing who made it.
    if (outcome !== 'dismissed') {
      if (comment) await removeComment(ctx, comment.id);
      else if (!card.isDeleted)
        await changeStatus(ctx, cardId, outcome === 'archived' ? 'archive' : 'delete');
      // A comment's author may since have lost the card, so it is not named to them.
      await notify(ctx, socialNotices.moderated, {
        key: id,
        to: [authorId],
        params: { title: comment ? '' : card.title, variant, quote: note },
        path,
      });
    }

    const reports = await ctx.db
      .selectFrom('contentReports')
      .select(['reporterId', 'title'])
      .where('caseId', '=', id)
      .execute();
    for (const [title, alike] of Map.groupBy(reports, (report) => report.title))
      await notify(ctx, socialNotices.reportDecided, {
        key: `${id} ${title}`,
        to: alike.map(({ reporterId }) => reporterId),
        params: { title, variant, quote: '' },
        path: variant === 'card_removed' ? paths.library : path,
      });

    await retract(ctx, socialNotices.reported, { keys: [id] });
    await recordAudit(ctx, `moderation.${outcome}`, {
      personId: authorId,
      details: { caseId: id, cardId, commentId: comment?.id },
      personal: { title: card.title, reason: note },
    });
  });
}

/** A curator who removes someone else's comment decides a case about it, so that it is on record like any other. */
export function deleteComment(outer: UserContext, { id }: { id: number }): Promise<void> {
  return transaction(outer, async (ctx) => {
    const comment = await lockComment(ctx, id);
    if (comment.author.id === ctx.actor.id) return removeComment(ctx, id);
    if (!can(ctx, 'MANAGE_CONTENT')) throw new Problem('forbidden');
    const caseId = await ensureCase(ctx, comment.cardId, comment);
    await decideModerationCase(ctx, { id: caseId, outcome: 'removed', note: '' });
  });
}
