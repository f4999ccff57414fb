import { sql } from 'kysely';
import type { CheckedInput } from '#contract/endpoint.ts';
import type * as contract from '#contract/group-posts.ts';
import { colleague } from '#modules/people/api.ts';
import type { UserContext } from '#platform/context.ts';
import { pageFrom } from '#platform/db/sql.ts';
import { found, Problem } from '#platform/problem.ts';
import { matchesSearch, matchesTitle } from '#platform/text-search.ts';
import { findGroup, type FoundGroup } from '../find-group.ts';

type PostAction = contract.GroupPost['actions'][number];

function selectPosts(ctx: UserContext, group: FoundGroup) {
  return ctx.db
    .selectFrom('groupPosts as post')
    .innerJoin('people as person', 'person.id', 'post.authorId')
    .select([
      'post.id',
      'authorId',
      'body',
      'isAnnouncement',
      'isPinned',
      'post.createdAt',
      'publishedAt',
      'editedAt',
      'post.version',
      colleague.as('author'),
    ])
    .where('groupId', '=', group.id)
    .where(
      sql<boolean>`(${group.actions.includes('moderate')} or published_at is not null or author_id = ${ctx.actor.id})`,
    );
}

function withActions<Post extends { authorId: number; publishedAt: Date | null }>(
  ctx: UserContext,
  group: FoundGroup,
  post: Post,
) {
  const isAuthor = post.authorId === ctx.actor.id;
  const isLeader = group.actions.includes('moderate');
  const actions: PostAction[] = [];
  if (isAuthor && group.actions.includes('post')) actions.push('edit');
  if (isLeader) actions.push(post.publishedAt ? 'pin' : 'approve');
  if (isLeader || isAuthor) actions.push('delete');
  return { ...post, actions };
}

export async function findPost(
  ctx: UserContext,
  group: FoundGroup,
  postId: number,
  action?: PostAction,
) {
  const post = withActions(
    ctx,
    group,
    found(await selectPosts(ctx, group).where('post.id', '=', postId).executeTakeFirst()),
  );
  if (action && !post.actions.includes(action)) throw new Problem('forbidden');
  return post;
}

const filters = {
  waiting: sql<boolean>`published_at is null`,
  published: sql<boolean>`published_at is not null`,
  pinned: sql<boolean>`is_pinned`,
};

export async function listGroupPosts(
  ctx: UserContext,
  { id, postId, q, show, ...paging }: CheckedInput<typeof contract.listGroupPosts>,
) {
  const group = await findGroup(ctx, id, 'read');
  let query = selectPosts(ctx, group);
  if (q)
    query = query.where((eb) =>
      eb.or([matchesSearch('post.search', q), matchesTitle('person.search', q)]),
    );
  if (show) query = query.where(filters[show]);
  if (postId) query = query.where('post.id', '=', postId);

  const { items, total } = await pageFrom(
    query.orderBy(sql`published_at is not null, is_pinned desc, published_at desc, post.id desc`),
    paging,
  );
  return { total, items: items.map((post) => withActions(ctx, group, post)) };
}
