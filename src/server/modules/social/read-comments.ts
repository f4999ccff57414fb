import { sql } from 'kysely';
import type * as contract from '#contract/comments.ts';
import type { CheckedInput } from '#contract/endpoint.ts';
import { openCard } from '#modules/content/api.ts';
import { isInOwnName } from '#modules/learning/api.ts';
import { can, type Context, type UserContext } from '#platform/context.ts';
import { isAnyOf, pageFrom } from '#platform/db/sql.ts';
import { found } from '#platform/problem.ts';
import type { Mentioned } from '#rules/mentions.ts';
import { isActorBlocked, isShownComment, speaker, takesReactions } from './policy.ts';

/** The people whom `comments as comment` mentions, by their present names. */
export const mentionsOf = sql<Mentioned[]>`(
  select coalesce(json_agg(json_build_object('id', people.id, 'name', people.name)), '[]')
  from comment_mentions mention join people on people.id = mention.person_id where mention.comment_id = comment.id
)`;

const selectComments = ({ db }: Context) =>
  db
    .selectFrom('comments as comment')
    .innerJoin('people as person', 'person.id', 'comment.authorId')
    .select(['comment.id', 'cardId', 'parentId', 'text', 'comment.createdAt', 'editedAt'])
    .select([speaker.as('author'), mentionsOf.as('mentions'), isShownComment.as('isShown')]);

/** A comment that is not removed, whoever is asking. Other changes to it wait until this transaction ends. */
export async function lockComment(ctx: Context, id: number) {
  const query = selectComments(ctx).where('comment.id', '=', id).where('removedAt', 'is', null);
  return found(await query.forNoKeyUpdate('comment').executeTakeFirst(), 'commentGone');
}
export type FoundComment = Awaited<ReturnType<typeof lockComment>>;

/** As `lockComment`, for one that the readers of this card can see. */
export async function lockShownComment(ctx: Context, cardId: number, id: number) {
  const comment = await lockComment(ctx, id);
  return found(comment.cardId === cardId && comment.isShown ? comment : undefined, 'commentGone');
}

export async function listComments(
  ctx: UserContext,
  { id, commentId, ...paging }: CheckedInput<typeof contract.listComments>,
) {
  const card = await openCard(ctx, id);
  const shown = ctx.db
    .selectFrom('comments as comment')
    .where('comment.cardId', '=', id)
    .where(isShownComment);
  const threadId = sql<number>`coalesce(comment.parent_id, comment.id)`.as('id');

  let threads = selectComments(ctx).where('comment.id', 'in', shown.select(threadId));
  if (commentId)
    threads = threads.orderBy(
      sql`comment.id in (select coalesce(parent_id, id) from comments where id = ${commentId}) desc`,
    );
  const { items, total } = await pageFrom(threads.orderBy('comment.id', 'desc'), paging);
  const threadIds = items.map((thread) => thread.id);
  const replies = await selectComments(ctx)
    .where(isAnyOf('parentId', threadIds))
    .where(isShownComment)
    .orderBy('comment.id')
    .execute();
  const { commentsCount } = await shown
    .select(sql<number>`count(*)`.as('commentsCount'))
    .executeTakeFirstOrThrow();

  const isBlocked = await isActorBlocked(ctx);
  const mayReact = takesReactions(card) && isInOwnName(ctx) && !isBlocked;
  const mayComment = mayReact && can(ctx, 'CREATE_COMMENT');

  function describe(comment: FoundComment) {
    const actions: contract.Comment['actions'] = [];
    if (!comment.isShown)
      return { ...comment, author: null, text: '', mentions: [], editedAt: null, actions };
    const isOwn = comment.author.id === ctx.actor.id;
    if (mayComment) actions.push('reply');
    if (mayComment && isOwn) actions.push('edit');
    if (isInOwnName(ctx) && (isOwn || can(ctx, 'MANAGE_CONTENT'))) actions.push('delete');
    if (mayReact && !isOwn) actions.push('report');
    return { ...comment, actions };
  }

  return {
    total,
    commentsCount,
    mayComment,
    isBlocked,
    items: items.map((thread) => ({
      ...describe(thread),
      replies: replies.filter(({ parentId }) => parentId === thread.id).map(describe),
    })),
  };
}
