import { z } from 'zod';
import { socialLimits } from '#rules/social.ts';
import {
  colleague,
  id,
  idParam,
  instant,
  named,
  nothing,
  pageOf,
  paging,
  requiredText,
  searchingBy,
} from './common.ts';
import { endpoint } from './endpoint.ts';
import { reading, speaker, speaking } from './social.ts';

const comment = z.object({
  id,
  /** Null, with no text, for one that is gone and whose replies remain. */
  author: speaker.nullable(),
  /** Plain text, in which `<@id>` mentions one of `mentions`. */
  text: z.string(),
  mentions: z.array(named),
  createdAt: instant,
  editedAt: instant.nullable(),
  actions: z.array(z.enum(['reply', 'edit', 'delete', 'report'])),
});
export type Comment = z.output<typeof comment>;

const thread = comment.extend({ replies: z.array(comment) });

const commenting = { ...speaking, access: ['CREATE_COMMENT'] } as const;
const text = requiredText(socialLimits.commentLength);

export const listComments = endpoint({
  ...reading,
  name: 'listComments',
  summary: 'A card’s comments, newest first, each with its replies, oldest first',
  path: '/api/v1/cards/{id}/comments',
  input: z.object({
    ...paging,
    id: idParam,
    /** Puts the thread that holds this comment first. */
    commentId: idParam.optional(),
  }),
  output: pageOf(thread).extend({
    /** With replies. `total` counts threads. */
    commentsCount: z.int(),
    mayComment: z.boolean(),
    isBlocked: z.boolean(),
  }),
});

export const createComment = endpoint({
  ...commenting,
  name: 'createComment',
  summary: 'Comment on a card, or reply. A reply to a reply joins the same thread',
  method: 'POST',
  path: '/api/v1/cards/{id}/comments',
  status: 201,
  input: z.object({ id: idParam, text, replyTo: id.optional() }),
  output: z.object({ id }),
});

export const editComment = endpoint({
  ...commenting,
  name: 'editComment',
  summary: 'Change one’s own comment',
  method: 'PUT',
  path: '/api/v1/comments/{id}',
  input: z.object({ id: idParam, text }),
  output: nothing,
});

export const deleteComment = endpoint({
  ...speaking,
  name: 'deleteComment',
  summary: 'Remove one’s own comment or, as a curator, anyone’s. Its replies stay',
  method: 'DELETE',
  path: '/api/v1/comments/{id}',
  input: z.object({ id: idParam }),
  output: nothing,
});

export const listMentionable = endpoint({
  ...commenting,
  name: 'listMentionable',
  summary: 'Colleagues to mention. It takes no card, so it says nothing of any card’s audience',
  method: 'GET',
  path: '/api/v1/mentionable-people',
  input: z.object(searchingBy(6, 20)),
  output: pageOf(colleague),
});
