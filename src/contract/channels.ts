import { z } from 'zod';
import { channelRoles } from '#rules/channels.ts';
import { limits } from '#rules/limits.ts';
import { channelTab, channelWidget } from './channel-layout.ts';
import {
  colleague,
  id,
  idParam,
  named,
  nothing,
  pageOf,
  searching,
  searchingBy,
  text,
  title,
} from './common.ts';
import { endpoint } from './endpoint.ts';
import { picture } from './media.ts';

/** `post` skips the queue and `suggest` joins it. `manage` is all that curators do. */
const channelActions = ['follow', 'unfollow', 'post', 'suggest', 'manage'] as const;
export type ChannelAction = (typeof channelActions)[number];

const channelSummary = named.extend({
  slug: z.string(),
  description: z.string(),
  isPrivate: z.boolean(),
  cover: picture.nullable(),
  followersCount: z.int(),
  /** Only those that the caller may open. */
  cardsCount: z.int(),
  /** The caller's own. Curators and contributors follow it too. */
  role: z.enum(channelRoles).nullable(),
  actions: z.array(z.enum(channelActions)),
});
export type ChannelSummary = z.output<typeof channelSummary>;

const channel = channelSummary.extend({
  takesSuggestions: z.boolean(),
  curators: z.array(colleague),
  /** Those who added most of what the caller may open. */
  topContributors: z.array(named.extend({ cardsCount: z.int() })),
  /** What its content teaches most. */
  skills: z.array(named),
  tabs: z.array(channelTab),
  widgets: z.array(channelWidget),
  /** Null but for its curators. */
  waitingCount: z.int().nullable(),
  version: z.int(),
});
export type Channel = z.output<typeof channel>;

const channelFields = z.object({
  name: title(100),
  description: text(1000).default(''),
  isPrivate: z.boolean().default(false),
  /** Whether those who are neither curators nor contributors may put content in its queue. */
  takesSuggestions: z.boolean().default(true),
  cover: picture.nullable().default(null),
});

const anyone = { access: 'signed-in', feature: 'channels' } as const;
const oneChannel = z.object({ id: idParam });
const onePerson = oneChannel.extend({ personId: idParam });

/** `group`, `skill` and `curator` need the `id` of one. */
export const channelFilters = [
  'all',
  'following',
  'suggested',
  'curating',
  'group',
  'skill',
  'curator',
] as const;

export const listChannels = endpoint({
  ...anyone,
  name: 'listChannels',
  summary: 'The channels that one may know of. Suggestions come best first',
  method: 'GET',
  path: '/api/v1/channels',
  input: z.object({
    ...searchingBy(12),
    filter: z.enum(channelFilters).default('all'),
    id: idParam.optional(),
    /** `relevant` is by one's groups, goals and role, as suggestions always are. */
    sort: z.enum(['popular', 'name', 'newest', 'relevant']).default('popular'),
  }),
  output: pageOf(channelSummary),
});

export const createChannel = endpoint({
  name: 'createChannel',
  summary: 'Create a channel, and become its curator',
  method: 'POST',
  path: '/api/v1/channels',
  access: ['CREATE_CHANNELS', 'MANAGE_CONTENT'],
  feature: 'channels',
  status: 201,
  input: channelFields,
  output: channel,
});

export const getChannel = endpoint({
  ...anyone,
  name: 'getChannel',
  summary: 'One channel, by its id or its slug',
  method: 'GET',
  path: '/api/v1/channels/{id}',
  input: z.object({ id: z.string().max(100) }),
  output: channel,
});

export const updateChannel = endpoint({
  ...anyone,
  name: 'updateChannel',
  summary: 'Change a channel. If it becomes private, its followers stay',
  method: 'PUT',
  path: '/api/v1/channels/{id}',
  input: channelFields.extend({ id: idParam, version: z.int32() }),
  output: channel,
});

export const deleteChannel = endpoint({
  ...anyone,
  name: 'deleteChannel',
  summary: 'Delete a channel. Its cards stay in the library',
  method: 'DELETE',
  path: '/api/v1/channels/{id}',
  input: oneChannel,
  output: nothing,
});

export const followChannel = endpoint({
  ...anyone,
  name: 'followChannel',
  summary: 'Follow a channel',
  method: 'PUT',
  path: '/api/v1/channels/{id}/following',
  input: oneChannel,
  output: nothing,
});

export const unfollowChannel = endpoint({
  ...anyone,
  name: 'unfollowChannel',
  summary: 'Stop following a channel, and give up any role in it',
  method: 'DELETE',
  path: '/api/v1/channels/{id}/following',
  input: oneChannel,
  output: nothing,
});

export const listChannelMembers = endpoint({
  ...anyone,
  name: 'listChannelMembers',
  summary: 'A channel’s curators and contributors. Its curators also see its followers',
  method: 'GET',
  path: '/api/v1/channels/{id}/members',
  input: oneChannel.extend({ ...searchingBy(15), role: z.enum(channelRoles).optional() }),
  output: pageOf(colleague.extend({ role: z.enum(channelRoles) })),
});

export const listChannelCandidates = endpoint({
  ...anyone,
  name: 'listChannelCandidates',
  summary: 'People whom a curator can add to a channel',
  method: 'GET',
  path: '/api/v1/channels/{id}/candidates',
  input: oneChannel.extend(searching),
  output: pageOf(colleague),
});

export const setChannelMembers = endpoint({
  ...anyone,
  name: 'setChannelMembers',
  summary: 'Add people to a channel, or change their role in it',
  method: 'POST',
  path: '/api/v1/channels/{id}/members',
  input: oneChannel.extend({
    personIds: z.array(id).min(1).max(limits.inviteesAtOnce),
    role: z.enum(channelRoles),
  }),
  output: nothing,
});

export const removeChannelMember = endpoint({
  ...anyone,
  name: 'removeChannelMember',
  summary: 'Take someone out of a channel',
  method: 'DELETE',
  path: '/api/v1/channels/{id}/members/{personId}',
  input: onePerson,
  output: nothing,
});

const inGroup = { ...anyone, input: oneChannel.extend({ groupId: idParam }), output: nothing };

export const addGroupChannel = endpoint({
  ...inGroup,
  name: 'addGroupChannel',
  summary: 'List a channel in a group that one leads. That opens it to nobody',
  method: 'PUT',
  path: '/api/v1/channels/{id}/groups/{groupId}',
});

export const removeGroupChannel = endpoint({
  ...inGroup,
  name: 'removeGroupChannel',
  summary: 'Take a channel off the list of a group that one leads',
  method: 'DELETE',
  path: '/api/v1/channels/{id}/groups/{groupId}',
});
