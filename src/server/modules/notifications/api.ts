export { gatherDigests } from './digests.ts';
export { markSeen } from './inbox.ts';
export { sendLetter } from './letters.ts';
export { countMails, notify } from './notify.ts';
export { readerColumns } from './readers.ts';
export { retract, reword } from './retract.ts';
export { keepQueuedMail } from './send-mail.ts';
export { calendarUid } from './sender.ts';
export type { CalendarEntry } from './tables.ts';
