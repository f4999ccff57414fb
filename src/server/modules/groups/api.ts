export { findGroup } from './find-group.ts';
export { isGroupLeader } from './find-role.ts';
export { joinGroup } from './join-group.ts';
export { setGroupRole } from './members.ts';
export { groupMembersChanged, membersOf } from './membership.ts';
export { inviteToGroup } from './pending-members.ts';
export { createGroupPost, pinGroupPost } from './posts/write-posts.ts';
export { createGroup } from './save-group.ts';
