import { z } from 'zod';
import { id, idParam, instant, named, nothing, pageOf, searchingBy, text } from './common.ts';
import { cardSummary } from './content.ts';
import { endpoint } from './endpoint.ts';
import { groupPageSizes } from './groups.ts';
import { progress } from './learning.ts';

const anyone = { access: 'signed-in', feature: 'groups' } as const;

export const shareCard = endpoint({
  ...anyone,
  name: 'shareCard',
  summary: 'Share a card with groups. Someone who is in several of them hears of it once',
  method: 'POST',
  path: '/api/v1/cards/{cardId}/shares',
  input: z.object({
    cardId: idParam,
    groupIds: z.array(id).min(1).max(20),
    message: text(500).default(''),
  }),
  output: z.object({ shared: z.int(), alreadyShared: z.int() }),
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
