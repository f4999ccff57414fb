import { z } from 'zod';
import { socialLimits, viewTypes } from '#rules/social.ts';
import { openTo } from '#rules/standing.ts';
import { day, id, idParam, nothing } from './common.ts';
import { endpoint } from './endpoint.ts';

const seen = z.object({ entity_id: id, entity_type: z.literal('card') });

export const recordImpressions = endpoint({
  name: 'recordImpressions',
  summary: 'Count cards as seen. From anyone who is not signed in as themselves, it counts nothing',
  method: 'POST',
  path: '/api/v1/impressions',
  access: 'public',
  feature: 'core',
  standings: openTo.inOwnName,
  knowsCaller: true,
  isBackground: true,
  outlivesPage: true,
  input: z.object({
    impressions: z
      .array(
        z.object({
          view_type: z.enum(viewTypes),
          entities: z.array(seen).max(socialLimits.impressionsAtOnce),
        }),
      )
      .max(viewTypes.length),
    /** Who saw them. If someone else has signed in since, they are not counted. */
    viewerId: id.optional(),
  }),
  output: nothing,
});

export const getCardViews = endpoint({
  name: 'getCardViews',
  summary:
    'For a card’s editors: how often it was opened, and seen in a list, on each of the last 30 days',
  method: 'GET',
  path: '/api/v1/cards/{id}/views',
  access: ['CREATE_CONTENT', 'MANAGE_CONTENT'],
  feature: 'core',
  input: z.object({ id: idParam }),
  output: z.object({ days: z.array(z.object({ day, opened: z.int(), listed: z.int() })) }),
});
