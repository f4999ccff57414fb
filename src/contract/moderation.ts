import { z } from 'zod';
import { reportOutcomes, reportReasons } from '#rules/social.ts';
import {
  colleague,
  id,
  idParam,
  instant,
  named,
  nothing,
  pageOf,
  paging,
  searching,
  text,
} from './common.ts';
import { endpoint } from './endpoint.ts';
import { cardLink, speaking } from './social.ts';

const note = text(500).default('');

export const reportContent = endpoint({
  ...speaking,
  name: 'reportContent',
  summary: 'Ask the curators to look at a card, or at one of its comments',
  method: 'POST',
  path: '/api/v1/cards/{id}/reports',
  status: 201,
  input: z.object({ id: idParam, commentId: id.optional(), reason: z.enum(reportReasons), note }),
  output: nothing,
});

const moderationCase = z.object({
  id,
  card: cardLink,
  author: colleague,
  /** `text` is what was first reported. `currentText` is null once it is removed. */
  comment: z.object({ id, text: z.string(), currentText: z.string().nullable() }).nullable(),
  reports: z.array(
    z.object({
      /** Null for the author of what was reported. */
      reporter: named.nullable(),
      reason: z.enum(reportReasons),
      note: z.string(),
      createdAt: instant,
    }),
  ),
  decision: z
    .object({ outcome: z.enum(reportOutcomes), note: z.string(), by: named, at: instant })
    .nullable(),
});
export type ModerationCase = z.output<typeof moderationCase>;

const moderating = { access: ['MANAGE_CONTENT'], feature: 'social' } as const;

export const listModerationCases = endpoint({
  ...moderating,
  name: 'listModerationCases',
  summary: 'What has been reported: open cases oldest first, or decided ones newest first',
  method: 'GET',
  path: '/api/v1/moderation-cases',
  input: z.object({
    ...paging,
    show: z.enum(['open', 'decided']).default('open'),
    subject: z.enum(['card', 'comment']).optional(),
  }),
  output: pageOf(moderationCase),
});

export const decideModerationCase = endpoint({
  ...moderating,
  name: 'decideModerationCase',
  summary:
    'Dismiss a case, remove what it is about, or archive its card. The note is for the author',
  method: 'POST',
  path: '/api/v1/moderation-cases/{id}/decision',
  input: z.object({ id: idParam, outcome: z.enum(reportOutcomes), note }),
  output: nothing,
});

const blocking = { access: ['ADMIN_ONLY'], feature: 'blockUsers' } as const;

export const listBlockedPeople = endpoint({
  ...blocking,
  name: 'listBlockedPeople',
  summary: 'Who is blocked, the latest first',
  method: 'GET',
  path: '/api/v1/blocked-people',
  input: z.object(searching),
  output: pageOf(colleague.extend({ reason: z.string(), blockedBy: named, blockedAt: instant })),
});

export const listBlockablePeople = endpoint({
  ...blocking,
  name: 'listBlockablePeople',
  summary: 'Colleagues whom one administers, and who are not blocked',
  method: 'GET',
  path: '/api/v1/blockable-people',
  input: z.object(searching),
  output: pageOf(colleague),
});

export const blockPerson = endpoint({
  ...blocking,
  name: 'blockPerson',
  summary: 'Stop someone taking part, and hide their comments and activity. They can still learn',
  method: 'PUT',
  path: '/api/v1/blocked-people/{personId}',
  input: z.object({ personId: idParam, reason: note }),
  output: nothing,
});

export const unblockPerson = endpoint({
  ...blocking,
  name: 'unblockPerson',
  summary: 'Let someone take part again, and restore all that was hidden',
  method: 'DELETE',
  path: '/api/v1/blocked-people/{personId}',
  input: z.object({ personId: idParam }),
  output: nothing,
});
