export { approversOf, namesOf, ownApprovers } from './approvers.ts';
export { decideApprovals } from './decide-approvals.ts';
export { moveNotices } from './follow-changes.ts';
export { listApprovals } from './inbox.ts';
export { isMoot, isWaiting, type ApprovalKind } from './kinds.ts';
export { quoteLength } from './notices.ts';
export { addRequest, withdrawRequests } from './requests.ts';
