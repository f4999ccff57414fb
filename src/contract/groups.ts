import { z } from 'zod';
import { limits } from '#rules/limits.ts';
import {
  colleague,
  id,
  idParam,
  instant,
  named,
  nothing,
  pageOf,
  searching,
  searchingBy,
  text,
  title,
} from './common.ts';
import { endpoint } from './endpoint.ts';
import { groupRule, ruleNames } from './group-rules.ts';
import { picture } from './media.ts';

export const groupAccesses = ['open', 'private', 'mandatory'] as const;
export type GroupAccess = (typeof groupAccesses)[number];

/** Who may post. With `moderated`, a member's post waits for a leader. */
export const groupPostings = ['members', 'moderated', 'leaders'] as const;
export type GroupPosting = (typeof groupPostings)[number];

export const groupRoles = ['owner', 'sub_admin', 'member'] as const;
export type GroupRole = (typeof groupRoles)[number];

export const groupPageSizes = {
  cards: 12,
  channels: 15,
  members: 15,
  pending: 15,
  mostGroups: 100,
};

const endReasons = ['left', 'removed', 'rule', 'left_organisation', 'group_deleted'] as const;
export type EndReason = (typeof endReasons)[number];

/** `read`: its posts, content and members. `administer`: make it mandatory, give it a rule, and add people to it outright. */
const groupActions = [
  'read',
  'join',
  'request',
  'withdraw',
  'leave',
  'post',
  'share',
  'announce',
  'moderate',
  'invite',
  'edit',
  'delete',
  'administer',
] as const;
export type GroupAction = (typeof groupActions)[number];

const groupSummary = named.extend({
  slug: z.string(),
  description: z.string(),
  cover: picture.nullable(),
  access: z.enum(groupAccesses),
  posting: z.enum(groupPostings),
  hasRule: z.boolean(),
  membersCount: z.int(),
  /** The caller's own. */
  role: z.enum(groupRoles).nullable(),
  isMember: z.boolean(),
  isTeamAdmin: z.boolean(),
  isTeamSubAdmin: z.boolean(),
  isPending: z.boolean(),
  isInvited: z.boolean(),
  actions: z.array(z.enum(groupActions)),
});
export type GroupSummary = z.output<typeof groupSummary>;

const group = groupSummary.extend({
  /** Empty for those who may not see the members. */
  owners: z.array(colleague),
  subAdmins: z.array(colleague),
  /** The caller's own. */
  invitation: z.object({ from: z.string(), message: z.string() }).nullable(),
  /** Null but for its leaders. */
  pendingMembersCount: z.int().nullable(),
  requestsCount: z.int().nullable(),
  waitingPostsCount: z.int().nullable(),
  /** Null but for administrators. */
  rule: groupRule.nullable(),
  ruleNames,
  version: z.int(),
});
export type Group = z.output<typeof group>;

export const longestGroupName = 100;

const groupFields = z.object({
  name: title(longestGroupName),
  description: text(1000).default(''),
  access: z.enum(groupAccesses),
  posting: z.enum(groupPostings).default('members'),
  /** Left out, these two stay as they are. */
  cover: picture.nullable().optional(),
  rule: groupRule.nullable().optional(),
});
export type GroupFields = z.output<typeof groupFields>;

const anyone = { access: 'signed-in', feature: 'groups' } as const;
const oneGroup = z.object({ id: idParam });
const onePerson = oneGroup.extend({ personId: idParam });

export const listGroups = endpoint({
  ...anyone,
  name: 'listGroups',
  summary: 'The groups that one may know of: invitations first, then one’s own',
  method: 'GET',
  path: '/api/v1/groups',
  input: z.object({
    ...searchingBy(12, groupPageSizes.mostGroups),
    /** One's own place in them. `leader` is owner or sub-admin, and `sharer` is whoever may share content. */
    role: z.enum(['member', 'leader', 'owner', 'sub_admin', 'sharer']).optional(),
    access: z.enum(groupAccesses).optional(),
    sort: z.enum(['mine', 'name', 'size']).default('mine'),
  }),
  output: pageOf(groupSummary),
});

export const createGroup = endpoint({
  name: 'createGroup',
  summary: 'Create a group. A mandatory one, or one with a rule, needs MANAGE_GROUPS',
  method: 'POST',
  path: '/api/v1/groups',
  access: ['CREATE_GROUPS', 'MANAGE_GROUPS'],
  feature: 'groups',
  status: 201,
  input: groupFields,
  output: group,
});

export const getGroup = endpoint({
  ...anyone,
  name: 'getGroup',
  summary: 'One group, by its id or its slug',
  method: 'GET',
  path: '/api/v1/groups/{id}',
  input: z.object({ id: z.string().max(100) }),
  output: group,
});

export const updateGroup = endpoint({
  ...anyone,
  name: 'updateGroup',
  summary: 'Change a group. Its members follow a new rule at once',
  method: 'PUT',
  path: '/api/v1/groups/{id}',
  input: groupFields.extend({ id: idParam, version: z.int32() }),
  output: group,
});

export const deleteGroup = endpoint({
  ...anyone,
  name: 'deleteGroup',
  summary: 'Delete a group and its posts. The dates of its memberships are kept',
  method: 'DELETE',
  path: '/api/v1/groups/{id}',
  input: oneGroup,
  output: nothing,
});

export const joinGroup = endpoint({
  ...anyone,
  name: 'joinGroup',
  summary: 'Join an open group, accept an invitation, or ask to join a private group',
  method: 'POST',
  path: '/api/v1/groups/{id}/join',
  input: oneGroup.extend({
    message: text(500).default(''),
    /** False refuses, where a request would have been made. */
    mayAsk: z.boolean().default(true),
  }),
  output: group,
});

export const leaveGroup = endpoint({
  ...anyone,
  name: 'leaveGroup',
  summary: 'Leave a group',
  method: 'POST',
  path: '/api/v1/groups/{id}/leave',
  input: oneGroup,
  output: nothing,
});

export const withdrawFromGroup = endpoint({
  ...anyone,
  name: 'withdrawFromGroup',
  summary: 'Decline an invitation, or take back a request to join',
  method: 'POST',
  path: '/api/v1/groups/{id}/withdraw',
  input: oneGroup,
  output: nothing,
});

export const listGroupMembers = endpoint({
  ...anyone,
  name: 'listGroupMembers',
  summary: 'A group’s members, leaders first. Its leaders can also list former ones',
  method: 'GET',
  path: '/api/v1/groups/{id}/members',
  input: oneGroup.extend({
    ...searchingBy(groupPageSizes.members),
    show: z.enum(['leaders', 'former']).optional(),
  }),
  output: pageOf(
    z.object({
      id,
      person: colleague,
      role: z.enum(groupRoles),
      isByRule: z.boolean(),
      joinedAt: instant,
      endedAt: instant.nullable(),
      endReason: z.enum(endReasons).nullable(),
      actions: z.array(z.enum(['changeRole', 'remove'])),
    }),
  ),
});

export const setGroupRole = endpoint({
  ...anyone,
  name: 'setGroupRole',
  summary: 'Make a member an owner, a sub-admin or a plain member',
  method: 'PUT',
  path: '/api/v1/groups/{id}/members/{personId}',
  input: onePerson.extend({ role: z.enum(groupRoles) }),
  output: nothing,
});

export const removeGroupMember = endpoint({
  ...anyone,
  name: 'removeGroupMember',
  summary: 'Take someone out of a group',
  method: 'DELETE',
  path: '/api/v1/groups/{id}/members/{personId}',
  input: onePerson,
  output: nothing,
});

export const listInvitablePeople = endpoint({
  ...anyone,
  name: 'listInvitablePeople',
  summary: 'People who are not in a group, for its leaders to choose from',
  method: 'GET',
  path: '/api/v1/groups/{id}/invitable-people',
  input: oneGroup.extend(searching),
  output: pageOf(colleague.extend({ department: z.string().nullable() })),
});

export const inviteToGroup = endpoint({
  ...anyone,
  name: 'inviteToGroup',
  summary:
    'Invite people. Those who have asked to join, and anyone in the case of a mandatory group, are added at once',
  method: 'POST',
  path: '/api/v1/groups/{id}/invitations',
  input: oneGroup.extend({
    personIds: z.array(id).min(1).max(limits.inviteesAtOnce),
    message: text(500).default(''),
  }),
  output: z.object({ invited: z.int(), added: z.int() }),
});

export const listPendingMembers = endpoint({
  ...anyone,
  name: 'listPendingMembers',
  summary: 'Requests to join, oldest first, and then invitations that have no answer',
  method: 'GET',
  path: '/api/v1/groups/{id}/pending',
  input: oneGroup.extend(searchingBy(groupPageSizes.pending)),
  output: pageOf(
    z.object({
      id,
      person: colleague,
      invitedBy: named.nullable(),
      message: z.string(),
      createdAt: instant,
    }),
  ),
});

export const answerPendingMember = endpoint({
  ...anyone,
  name: 'answerPendingMember',
  summary: 'Approve or decline a request to join. Declining also takes back an invitation',
  method: 'POST',
  path: '/api/v1/groups/{id}/pending/{personId}',
  input: onePerson.extend({ isApproved: z.boolean() }),
  output: nothing,
});
