import * as posts from '#contract/group-posts.ts';
import * as rules from '#contract/group-rules.ts';
import * as contract from '#contract/groups.ts';
import type { JobRoleNames } from '#modules/people/api.ts';
import { can, type Context } from '#platform/context.ts';
import { route } from '#platform/http/route.ts';
import { joinGroup, leaveGroup, withdrawFromGroup } from './join-group.ts';
import { listGroupMembers, removeGroupMember, setGroupRole } from './members.ts';
import {
  answerPendingMember,
  inviteToGroup,
  listInvitablePeople,
  listPendingMembers,
} from './pending-members.ts';
import { listGroupPosts } from './posts/read-posts.ts';
import {
  approveGroupPost,
  createGroupPost,
  deleteGroupPost,
  editGroupPost,
  pinGroupPost,
} from './posts/write-posts.ts';
import { getGroup, listGroups } from './read-groups.ts';
import { checkRule, listOptions } from './rules/options.ts';
import { previewGroupRule } from './rules/preview-rule.ts';
import { createGroup, deleteGroup, updateGroup } from './save-group.ts';

export function routes(jobRoles: JobRoleNames) {
  // Anyone else is refused for having a rule at all, and must not learn which ids exist.
  async function check(ctx: Context, { rule }: contract.GroupFields) {
    if (rule && can(ctx, 'MANAGE_GROUPS')) await checkRule(ctx, rule, jobRoles);
  }

  return [
    route(contract.listGroups, listGroups),
    route(contract.getGroup, (ctx, { id }) => getGroup(ctx, id, jobRoles)),
    route(contract.createGroup, async (ctx, fields) => {
      await check(ctx, fields);
      return getGroup(ctx, await createGroup(ctx, fields), jobRoles);
    }),
    route(contract.updateGroup, async (ctx, input) => {
      await check(ctx, input);
      await updateGroup(ctx, input);
      return getGroup(ctx, input.id, jobRoles);
    }),
    route(contract.deleteGroup, deleteGroup),

    route(contract.joinGroup, async (ctx, input) => {
      await joinGroup(ctx, input);
      return getGroup(ctx, input.id, jobRoles);
    }),
    route(contract.leaveGroup, leaveGroup),
    route(contract.withdrawFromGroup, withdrawFromGroup),
    route(contract.listGroupMembers, listGroupMembers),
    route(contract.setGroupRole, setGroupRole),
    route(contract.removeGroupMember, removeGroupMember),
    route(contract.listInvitablePeople, listInvitablePeople),
    route(contract.inviteToGroup, inviteToGroup),
    route(contract.listPendingMembers, listPendingMembers),
    route(contract.answerPendingMember, answerPendingMember),

    route(posts.listGroupPosts, listGroupPosts),
    route(posts.createGroupPost, createGroupPost),
    route(posts.editGroupPost, editGroupPost),
    route(posts.approveGroupPost, approveGroupPost),
    route(posts.pinGroupPost, pinGroupPost),
    route(posts.deleteGroupPost, deleteGroupPost),

    route(rules.previewGroupRule, previewGroupRule),
    route(rules.listRuleOptions, (ctx, search) => listOptions(ctx, search, jobRoles)),
  ];
}
