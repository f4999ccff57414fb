export { findGroup } from './find-group.ts';
export { joinGroup } from './join-group.ts';
export { setGroupRole } from './members.ts';
export { groupMembersChanged, isGroupLeader, membersOf } from './membership.ts';
export { inviteToGroup } from './pending-members.ts';
export { createGroupPost, pinGroupPost } from './posts/write-posts.ts';
export { createGroup } from './save-group.ts';
