import { z } from 'zod';
import {
  colleague,
  id,
  idParam,
  instant,
  nothing,
  pageOf,
  requiredText,
  searchingBy,
} from './common.ts';
import { endpoint } from './endpoint.ts';
import { groupPageSizes } from './groups.ts';

const post = z.object({
  id,
  author: colleague,
  /** Plain text. */
  body: z.string(),
  isAnnouncement: z.boolean(),
  isPinned: z.boolean(),
  createdAt: instant,
  /** Null while it waits for a leader. */
  publishedAt: instant.nullable(),
  editedAt: instant.nullable(),
  version: z.int(),
  actions: z.array(z.enum(['edit', 'approve', 'pin', 'delete'])),
});
export type GroupPost = z.output<typeof post>;

const anyone = { access: 'signed-in', feature: 'groups' } as const;
const body = requiredText(5000);
const onePost = z.object({ id: idParam, postId: idParam });

export const listGroupPosts = endpoint({
  ...anyone,
  name: 'listGroupPosts',
  summary:
    'A group’s posts: waiting, then pinned, then newest. Waiting ones are only for their authors and its leaders',
  method: 'GET',
  path: '/api/v1/groups/{id}/posts',
  input: z.object({
    ...searchingBy(groupPageSizes.cards),
    id: idParam,
    postId: idParam.optional(),
    show: z.enum(['waiting', 'published', 'pinned']).optional(),
  }),
  output: pageOf(post),
});

export const createGroupPost = endpoint({
  ...anyone,
  name: 'createGroupPost',
  summary:
    'Post in a group. An announcement in a mandatory group is a notice that nobody can switch off',
  method: 'POST',
  path: '/api/v1/groups/{id}/posts',
  status: 201,
  input: z.object({ id: idParam, body, isAnnouncement: z.boolean().default(false) }),
  output: post,
});

export const editGroupPost = endpoint({
  ...anyone,
  name: 'editGroupPost',
  summary: 'Change one’s own post. Where posts need approval, it needs it again',
  method: 'PUT',
  path: '/api/v1/groups/{id}/posts/{postId}',
  input: onePost.extend({ body, version: z.int32() }),
  output: post,
});

export const approveGroupPost = endpoint({
  ...anyone,
  name: 'approveGroupPost',
  summary: 'Publish a waiting post, in the version that was read',
  method: 'POST',
  path: '/api/v1/groups/{id}/posts/{postId}/approve',
  input: onePost.extend({ version: z.int32() }),
  output: nothing,
});

export const pinGroupPost = endpoint({
  ...anyone,
  name: 'pinGroupPost',
  summary: 'Keep a post at the top, or let it go',
  method: 'PUT',
  path: '/api/v1/groups/{id}/posts/{postId}/pin',
  input: onePost.extend({ isPinned: z.boolean() }),
  output: nothing,
});

export const deleteGroupPost = endpoint({
  ...anyone,
  name: 'deleteGroupPost',
  summary: 'Delete a post, and the notifications of it',
  method: 'DELETE',
  path: '/api/v1/groups/{id}/posts/{postId}',
  input: onePost,
  output: nothing,
});
