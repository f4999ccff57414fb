export { gatherDigests } from './digests.ts';
export { markSeen } from './inbox.ts';
export { notify, retract, reword } from './notify.ts';
export { keepQueuedMail } from './send-mail.ts';
