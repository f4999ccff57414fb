import { z } from 'zod';
import { reportKinds } from '#rules/assignments.ts';
import { limits } from '#rules/limits.ts';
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
  searchingBy,
  text,
} from './common.ts';
import { cardSummary } from './content.ts';
import { endpoint } from './endpoint.ts';
import { groupPageSizes } from './groups.ts';
import { progress } from './learning.ts';

const anyone = { access: 'signed-in', feature: 'groups' } as const;

/** These work without groups too. */
const withPeople = { ...anyone, feature: 'core' } as const;

const request = z.object({
  cardId: idParam,
  groupIds: z.array(id).max(20).default([]),
  personIds: z.array(id).max(limits.assigneesPickedByName).default([]),
  /** Adds one's own reports. */
  reports: z.enum(reportKinds).nullable().default(null),
  message: text(500).default(''),
});

export const shareOutcomes = ['told', 'alreadyTold', 'cannotOpen'] as const;
export type ShareOutcome = (typeof shareOutcomes)[number];

export const previewShare = endpoint({
  ...withPeople,
  name: 'previewShare',
  summary: 'Whom a share would reach, and how many mails would go at once. Changes nothing',
  method: 'POST',
  path: '/api/v1/cards/{cardId}/shares/preview',
  input: request.extend({
    /** Lists the people with this outcome. */
    show: z.enum(shareOutcomes).optional(),
    ...paging,
  }),
  output: z.object({
    told: z.int(),
    alreadyTold: z.int(),
    cannotOpen: z.int(),
    mails: z.int(),
    people: z.array(colleague),
  }),
});

export const shareCard = endpoint({
  ...withPeople,
  name: 'shareCard',
  summary:
    'Share a card with groups, people or one’s reports. Someone who is reached in several ways hears of it once',
  method: 'POST',
  path: '/api/v1/cards/{cardId}/shares',
  input: request,
  /** The first two count groups. `people` counts those with whom it is newly shared in person. */
  output: z.object({ shared: z.int(), alreadyShared: z.int(), people: z.int() }),
});

export const unshareCard = endpoint({
  ...anyone,
  name: 'unshareCard',
  summary: 'Take a card out of a group’s shared content',
  method: 'DELETE',
  path: '/api/v1/cards/{cardId}/shares/{groupId}',
  input: z.object({ cardId: idParam, groupId: idParam }),
  output: nothing,
});

export const listSharedCards = endpoint({
  ...anyone,
  name: 'listSharedCards',
  summary: 'The cards shared with a group, latest first, each with one’s own progress',
  method: 'GET',
  path: '/api/v1/groups/{id}/cards',
  input: z.object({ ...searchingBy(groupPageSizes.cards), id: idParam }),
  output: pageOf(
    cardSummary.extend({
      progress,
      sharedBy: named,
      sharedAt: instant,
      message: z.string(),
      actions: z.array(z.enum(['unshare'])),
    }),
  ),
});

export const withdrawShare = endpoint({
  ...withPeople,
  name: 'withdrawShare',
  summary: 'Take back what one shared with a person',
  method: 'DELETE',
  path: '/api/v1/cards/{cardId}/personal-shares/{personId}',
  input: z.object({ cardId: idParam, personId: idParam }),
  output: nothing,
});

export const listSharePeople = endpoint({
  ...withPeople,
  name: 'listSharePeople',
  summary: 'The colleagues with whom one may share',
  method: 'GET',
  path: '/api/v1/share-people',
  input: z.object({ ...searching, reports: z.enum(reportKinds).optional() }),
  output: pageOf(colleague),
});

const share = z.object({ card: cardSummary, sharedAt: instant, message: z.string() });

export const listReceivedShares = endpoint({
  ...withPeople,
  name: 'listReceivedShares',
  summary: 'The cards that others have shared with one, or with one’s groups, latest first',
  method: 'GET',
  path: '/api/v1/me/shares/received',
  input: z.object(searching),
  output: pageOf(share.extend({ sharedBy: named, group: z.string().nullable() })),
});

const target = named.extend({ kind: z.enum(['person', 'group']) });
export type ShareTarget = z.output<typeof target>;

export const listGivenShares = endpoint({
  ...withPeople,
  name: 'listGivenShares',
  summary: 'What one has shared and with whom, latest first',
  method: 'GET',
  path: '/api/v1/me/shares/given',
  input: z.object({ ...searching, cardId: idParam.optional() }),
  output: pageOf(share.extend({ to: target })),
});
