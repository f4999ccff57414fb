import { sql } from 'kysely';
import type { CheckedInput } from '#contract/endpoint.ts';
import type * as contract from '#contract/group-posts.ts';
import { recordAudit } from '#modules/audit/api.ts';
import { notify, retract, reword } from '#modules/notifications/api.ts';
import type { Context, UserContext } from '#platform/context.ts';
import { Problem } from '#platform/problem.ts';
import { shorten } from '#platform/rich-text.ts';
import { searchVector } from '#platform/text-search.ts';
import { paths } from '#rules/paths.ts';
import { changeGroup, type FoundGroup } from '../find-group.ts';
import { membersOf } from '../membership.ts';
import { about, decidersOf, groupNotices } from '../notices.ts';
import { findPost } from './read-posts.ts';

type Post = Awaited<ReturnType<typeof findPost>>;

const needsApproval = (group: FoundGroup) =>
  group.posting === 'moderated' && !group.actions.includes('moderate');
const kindFor = (post: Post) =>
  post.isAnnouncement ? groupNotices.announced : groupNotices.posted;
/** An announcement is mailed whole, because it must reach people who never open Trellis. */
const quoteOf = (post: Post) => (post.isAnnouncement ? post.body : shorten(post.body, 280));

/** Tells the members of a published post, or the leaders of a waiting one. */
async function tellOf(ctx: Context, group: FoundGroup, post: Post): Promise<void> {
  const params = { ...(await about(ctx, group, quoteOf(post))), name: post.author.name };
  const notice = { key: post.id, params, path: paths.groupPost(group, post.id) };
  if (post.publishedAt)
    await notify(ctx, kindFor(post), {
      ...notice,
      to: sql`(${membersOf([group.id])} except select ${post.authorId}::bigint)`,
    });
  else await notify(ctx, groupNotices.postWaiting, { ...notice, to: decidersOf(group.id) });
}

async function tellAuthor(
  ctx: Context,
  group: FoundGroup,
  post: Post,
  variant: 'approved' | 'removed',
): Promise<void> {
  await notify(ctx, groupNotices.postDecided, {
    key: `${post.id} ${post.version} ${variant}`,
    to: [post.authorId],
    params: { ...(await about(ctx, group, quoteOf(post))), variant },
    path: variant === 'approved' ? paths.groupPost(group, post.id) : paths.group(group),
  });
}

export function createGroupPost(
  outer: UserContext,
  { id, body, isAnnouncement }: CheckedInput<typeof contract.createGroupPost>,
) {
  return changeGroup(outer, id, isAnnouncement ? 'announce' : 'post', async (ctx, group) => {
    const now = ctx.clock.now();
    const created = await ctx.db
      .insertInto('groupPosts')
      .values({
        groupId: id,
        authorId: ctx.actor.id,
        body,
        isAnnouncement,
        search: searchVector('', body),
        createdAt: now,
        publishedAt: needsApproval(group) ? null : now,
      })
      .returning('id')
      .executeTakeFirstOrThrow();
    const post = await findPost(ctx, group, created.id);
    await tellOf(ctx, group, post);
    return post;
  });
}

export function editGroupPost(
  outer: UserContext,
  { id, postId, body, version }: CheckedInput<typeof contract.editGroupPost>,
) {
  return changeGroup(outer, id, 'read', async (ctx, group) => {
    const before = await findPost(ctx, group, postId, 'edit');
    if (before.version !== version) throw new Problem('editConflict');
    await ctx.db
      .updateTable('groupPosts')
      .set({
        body,
        search: searchVector('', body),
        version: version + 1,
        editedAt: ctx.clock.now(),
        ...(needsApproval(group) && { publishedAt: null, isPinned: false }),
      })
      .where('id', '=', postId)
      .execute();

    const post = await findPost(ctx, group, postId);
    const quote = quoteOf(post);
    if (post.publishedAt) await reword(ctx, kindFor(post), postId, { quote }, membersOf([id]));
    else {
      await retract(ctx, kindFor(post), { keys: [postId] });
      await reword(ctx, groupNotices.postWaiting, postId, { quote }, decidersOf(id));
      await tellOf(ctx, group, post);
    }
    return post;
  });
}

export function approveGroupPost(
  outer: UserContext,
  { id, postId, version }: CheckedInput<typeof contract.approveGroupPost>,
): Promise<void> {
  return changeGroup(outer, id, 'moderate', async (ctx, group) => {
    const post = await findPost(ctx, group, postId);
    if (post.version !== version) throw new Problem('editConflict');
    if (post.publishedAt) return;

    const publishedAt = ctx.clock.now();
    await ctx.db.updateTable('groupPosts').set({ publishedAt }).where('id', '=', postId).execute();
    await retract(ctx, groupNotices.postWaiting, { keys: [postId] });
    await tellOf(ctx, group, { ...post, publishedAt });
    await tellAuthor(ctx, group, post, 'approved');
  });
}

export function pinGroupPost(
  outer: UserContext,
  { id, postId, isPinned }: CheckedInput<typeof contract.pinGroupPost>,
): Promise<void> {
  return changeGroup(outer, id, 'moderate', async (ctx, group) => {
    await findPost(ctx, group, postId, 'pin');
    await ctx.db.updateTable('groupPosts').set({ isPinned }).where('id', '=', postId).execute();
  });
}

export function deleteGroupPost(
  outer: UserContext,
  { id, postId }: CheckedInput<typeof contract.deleteGroupPost>,
): Promise<void> {
  return changeGroup(outer, id, 'read', async (ctx, group) => {
    const post = await findPost(ctx, group, postId, 'delete');
    await ctx.db.deleteFrom('groupPosts').where('id', '=', postId).execute();
    await retract(ctx, post.publishedAt ? kindFor(post) : groupNotices.postWaiting, {
      keys: [postId],
    });
    if (post.authorId === ctx.actor.id) return;
    await tellAuthor(ctx, group, post, 'removed');
    await recordAudit(ctx, 'group.post_removed', {
      personId: post.authorId,
      details: { groupId: id },
      personal: { title: group.name },
    });
  });
}
