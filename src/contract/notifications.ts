import { z } from 'zod';
import { id, idParam, instant, named, nothing, pageOf, paging, searching } from './common.ts';
import { endpoint } from './endpoint.ts';

export const mailModes = ['immediate', 'daily', 'weekly', 'off'] as const;
export type MailMode = (typeof mailModes)[number];

/** `kept`: there was no mail server, so the mail can be read in the outbox and will not be sent. */
export const mailStates = ['queued', 'sent', 'failed', 'cancelled', 'kept'] as const;
export type MailState = (typeof mailStates)[number];

const own = { access: 'signed-in', feature: 'core' } as const;

const unseenCount = z.object({ unseenNotificationsCount: z.int() });

export const listNotifications = endpoint({
  ...own,
  name: 'listNotifications',
  summary: 'One’s inbox, newest first and in one’s own language',
  method: 'GET',
  path: '/api/v1/me/notifications',
  input: z.object({ ...paging, show: z.enum(['unseen']).optional() }),
  output: pageOf(
    z.object({
      id,
      kind: z.string(),
      message: z.string(),
      detail: z.string(),
      /** What someone wrote, such as the start of a post. */
      quote: z.string(),
      /** The page that it is about. */
      path: z.string(),
      unseen: z.boolean(),
      createdAt: instant,
    }),
  ).extend({ ...unseenCount.shape, language: z.string() }),
});

export const getUnseenCount = endpoint({
  ...own,
  name: 'getUnseenCount',
  summary: 'How many notifications one has not seen',
  method: 'GET',
  path: '/api/v1/me/notifications/unseen',
  isLive: true,
  input: nothing,
  output: unseenCount.extend({
    /** The change reached many people at once, so readers should not all come asking about it. */
    isBulk: z.boolean().default(false),
  }),
});

export const markSeen = endpoint({
  ...own,
  name: 'markSeen',
  summary: 'Mark a notification as seen, alone or with all that came before it',
  method: 'POST',
  path: '/api/v1/me/notifications/{id}/seen',
  input: z.object({ id: idParam, andEarlier: z.boolean().default(false) }),
  output: unseenCount,
});

const choice = z.object({
  kind: z.string().max(100),
  isInInbox: z.boolean(),
  mail: z.enum(mailModes),
});

const preferences = z.object({
  items: z.array(choice.extend({ isMandatory: z.boolean() })),
  /** No mail is sent but the mandatory kinds, whatever each kind says. */
  isUnsubscribed: z.boolean(),
});

export const getNotificationPreferences = endpoint({
  ...own,
  name: 'getNotificationPreferences',
  summary: 'How one hears of each kind of notification',
  method: 'GET',
  path: '/api/v1/me/notification-preferences',
  input: nothing,
  output: preferences,
});

export const setNotificationPreferences = endpoint({
  ...own,
  name: 'setNotificationPreferences',
  summary: 'Change how one hears of some kinds. What is left out stays as it is',
  method: 'PATCH',
  path: '/api/v1/me/notification-preferences',
  input: z.object({
    items: z.array(choice).max(200).default([]),
    isUnsubscribed: z.boolean().optional(),
  }),
  output: preferences,
});

const byLink = { access: 'public', feature: 'core', method: 'POST' } as const;
const token = z.string().max(300);

export const checkUnsubscribeLink = endpoint({
  ...byLink,
  name: 'checkUnsubscribeLink',
  isForAnyAddress: true,
  summary: 'What the link in a mail would stop: one kind, `digest`, or null if it is not valid',
  path: '/api/v1/unsubscribe/check',
  input: z.object({ token }),
  output: z.object({ scope: z.string().nullable() }),
});

export const unsubscribe = endpoint({
  ...byLink,
  name: 'unsubscribe',
  isForAnyAddress: true,
  summary: 'Stop the mail that a link came in, or all optional mail',
  path: '/api/v1/unsubscribe',
  input: z.object({ token, everything: z.boolean().default(false) }),
  output: nothing,
});

export const unsubscribeInOneClick = endpoint({
  ...byLink,
  name: 'unsubscribeInOneClick',
  isForAnyAddress: true,
  summary: 'One-click unsubscribe, as RFC 8058 has it. A GET of this address only shows a page',
  path: '/unsubscribe-emails',
  // The body is a form in either encoding, and says nothing that we need.
  isUpload: true,
  input: z.object({ token }),
  output: nothing,
});

const postmaster = { access: ['MANAGE_OUTBOX'], feature: 'core' } as const;

export const listOutbox = endpoint({
  ...postmaster,
  name: 'listOutbox',
  summary: 'The organisation’s mail, newest first. `q` finds the recipient',
  method: 'GET',
  path: '/api/v1/outbox',
  input: z.object({ ...searching, state: z.enum(mailStates).optional() }),
  output: pageOf(
    z.object({
      id,
      /** Null for mail to someone who has no account. */
      person: named.nullable(),
      address: z.string().nullable(),
      /** Null when what it was about has been taken back. */
      subject: z.string().nullable(),
      state: z.enum(mailStates),
      attempts: z.int(),
      error: z.string().nullable(),
      createdAt: instant,
      sentAt: instant.nullable(),
      actions: z.array(z.enum(['read', 'retry'])),
    }),
  ).extend({ hasMailServer: z.boolean() }),
});

export const readMail = endpoint({
  ...postmaster,
  name: 'readMail',
  summary:
    'A mail that was kept for want of a mail server. Reading it is recorded in the audit log',
  method: 'GET',
  path: '/api/v1/outbox/{id}',
  input: z.object({ id: idParam }),
  output: z.object({ subject: z.string(), text: z.string(), html: z.string() }),
});

export const retryMail = endpoint({
  ...postmaster,
  name: 'retryMail',
  summary: 'Try now to send a mail that has failed or is waiting',
  method: 'POST',
  path: '/api/v1/outbox/{id}/retry',
  input: z.object({ id: idParam }),
  output: nothing,
});

export const sendTestMail = endpoint({
  ...postmaster,
  name: 'sendTestMail',
  summary: 'Queue a test mail to oneself',
  method: 'POST',
  path: '/api/v1/outbox/test',
  status: 202,
  input: nothing,
  output: nothing,
});
