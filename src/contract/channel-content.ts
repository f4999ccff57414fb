import { z } from 'zod';
import { cardTypes } from '#rules/cards.ts';
import { channelLimits } from '#rules/channels.ts';
import {
  failure,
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
  title,
} from './common.ts';
import { cardSummary } from './content.ts';
import { endpoint } from './endpoint.ts';
import { progress } from './learning.ts';

const anyone = { access: 'signed-in', feature: 'channels' } as const;
const oneChannel = z.object({ id: idParam });

const channelCard = cardSummary.extend({
  progress,
  postedAt: instant,
  /** Null when a rule brought it. */
  addedBy: named.nullable(),
  actions: z.array(z.enum(['remove'])),
});
export type ChannelCard = z.output<typeof channelCard>;

export const listChannelCards = endpoint({
  ...anyone,
  name: 'listChannelCards',
  summary: 'What one may open of a channel’s content, or of one of its sections',
  method: 'GET',
  path: '/api/v1/channels/{id}/cards',
  input: oneChannel.extend({
    ...searchingBy(12),
    sectionId: idParam.optional(),
    cardType: z.enum(cardTypes).optional(),
    /** A section has an order of its own. */
    sort: z.enum(['latest', 'popular', 'title']).default('latest'),
  }),
  output: pageOf(channelCard),
});

export const submitToChannel = endpoint({
  ...anyone,
  name: 'submitToChannel',
  summary: 'Post a card in a channel, or put it in the queue if one may only suggest',
  method: 'POST',
  path: '/api/v1/channels/{id}/cards',
  status: 201,
  input: oneChannel.extend({ cardId: id, note: text(500).default('') }),
  output: z.object({ id, state: z.enum(['waiting', 'approved']) }),
});

export const removeChannelCard = endpoint({
  ...anyone,
  name: 'removeChannelCard',
  summary: 'Take a card out of a channel. No rule brings it back',
  method: 'POST',
  path: '/api/v1/channels/{id}/cards/{cardId}/removal',
  input: oneChannel.extend({ cardId: idParam, reason: text(500).default('') }),
  output: nothing,
});

export const entryStates = ['waiting', 'approved', 'rejected', 'removed'] as const;
const channelLink = named.extend({ slug: z.string() });

export const listChannelsForCard = endpoint({
  ...anyone,
  name: 'listChannelsForCard',
  summary: 'The channels that have a card, and those that one could add it to',
  method: 'GET',
  path: '/api/v1/cards/{cardId}/channels',
  input: z.object({ cardId: idParam, ...searching }),
  output: pageOf(
    channelLink.extend({
      /** It is there, it is in the queue, or what adding it would do. */
      standing: z.enum(['approved', 'waiting', 'post', 'suggest']),
    }),
  ),
});

export const ruleKinds = ['skill', 'provider', 'feed'] as const;

const entry = z.object({
  id,
  channel: channelLink,
  /** Null for a feed's item, until it is approved. */
  card: cardSummary.nullable(),
  item: z
    .object({ title: z.string(), summary: z.string(), url: z.string(), provider: z.string() })
    .nullable(),
  state: z.enum(entryStates),
  submittedBy: named.nullable(),
  /** Null too if the rule has been deleted. */
  rule: z.object({ kind: z.enum(ruleKinds), name: z.string() }).nullable(),
  note: z.string(),
  submittedAt: instant,
  decidedBy: named.nullable(),
  decidedAt: instant.nullable(),
  reason: z.string(),
});
export type ChannelEntry = z.output<typeof entry>;

export const listCurationQueue = endpoint({
  ...anyone,
  name: 'listCurationQueue',
  summary:
    'What waits in one channel or in all that one curates, oldest first, or what was decided, latest first',
  method: 'GET',
  path: '/api/v1/channel-entries',
  input: z.object({
    ...paging,
    channelId: idParam.optional(),
    state: z.enum(entryStates).default('waiting'),
    from: z.enum(['people', 'rules']).optional(),
  }),
  output: pageOf(entry),
});

export const listOwnChannelEntries = endpoint({
  ...anyone,
  name: 'listOwnChannelEntries',
  summary: 'What one has added or suggested to channels, latest first',
  method: 'GET',
  path: '/api/v1/me/channel-entries',
  input: z.object({ ...paging, state: z.enum(entryStates).optional() }),
  output: pageOf(entry),
});

export const decideChannelEntries = endpoint({
  ...anyone,
  name: 'decideChannelEntries',
  summary:
    'Approve or reject all of these, or none. Rejecting a person’s suggestion needs a reason',
  method: 'POST',
  path: '/api/v1/channel-entries/decisions',
  input: z.object({
    ids: z.array(id).min(1).max(channelLimits.decisionsAtOnce),
    isApproved: z.boolean(),
    reason: text(500).default(''),
  }),
  output: nothing,
});

export const withdrawChannelEntry = endpoint({
  ...anyone,
  name: 'withdrawChannelEntry',
  summary: 'Take back a suggestion that is still waiting',
  method: 'DELETE',
  path: '/api/v1/channel-entries/{id}',
  input: z.object({ id: idParam }),
  output: nothing,
});

const rule = z.object({
  id,
  kind: z.enum(ruleKinds),
  /** Of the skill, the provider or the feed. */
  name: z.string(),
  postsDirectly: z.boolean(),
  broughtCount: z.int(),
  feed: z
    .object({
      url: z.string(),
      isReading: z.boolean(),
      readAt: instant.nullable(),
      /** Of the last reading that worked. `skipped` items have no web address, or no words. */
      result: z.object({ found: z.int(), added: z.int(), skipped: z.int() }).nullable(),
      failure: failure.nullable(),
    })
    .nullable(),
});
export type ChannelRule = z.output<typeof rule>;

export const listChannelRules = endpoint({
  ...anyone,
  name: 'listChannelRules',
  summary: 'The rules that bring content into a channel',
  method: 'GET',
  path: '/api/v1/channels/{id}/rules',
  input: oneChannel,
  output: pageOf(rule),
});

export const addChannelRule = endpoint({
  ...anyone,
  name: 'addChannelRule',
  summary: 'Add a rule, with the skillId, provider or url that its kind needs',
  method: 'POST',
  path: '/api/v1/channels/{id}/rules',
  status: 201,
  input: oneChannel.extend({
    kind: z.enum(ruleKinds),
    skillId: id.optional(),
    provider: title(100).optional(),
    url: z
      .url({ protocol: /^https?$/, error: 'url' })
      .max(2000)
      .optional(),
    postsDirectly: z.boolean().default(false),
    /** For a skill or a provider: also bring in the newest of what the library already has. */
    includesEarlier: z.boolean().default(true),
  }),
  output: z.object({ id, broughtCount: z.int() }),
});

const oneRule = { ...anyone, input: oneChannel.extend({ ruleId: idParam }), output: nothing };

export const updateChannelRule = endpoint({
  ...oneRule,
  name: 'updateChannelRule',
  summary: 'Choose whether a rule posts directly, or fills the queue',
  method: 'PATCH',
  path: '/api/v1/channels/{id}/rules/{ruleId}',
  input: oneRule.input.extend({ postsDirectly: z.boolean() }),
});

export const deleteChannelRule = endpoint({
  ...oneRule,
  name: 'deleteChannelRule',
  summary: 'Delete a rule. What it has posted stays, and what it left in the queue goes',
  method: 'DELETE',
  path: '/api/v1/channels/{id}/rules/{ruleId}',
});

export const readChannelFeed = endpoint({
  ...oneRule,
  name: 'readChannelFeed',
  summary: 'Have a feed read now, in the background',
  method: 'POST',
  path: '/api/v1/channels/{id}/rules/{ruleId}/readings',
  status: 202,
});
