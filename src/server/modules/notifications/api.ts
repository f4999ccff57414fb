export { gatherDigests } from './digests.ts';
export { markSeen } from './inbox.ts';
export { notify } from './notify.ts';
export { retract, reword } from './retract.ts';
export { keepQueuedMail } from './send-mail.ts';
