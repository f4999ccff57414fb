export { isWithApprover } from './chased.ts';
export { isNudgedOn } from './nudge.ts';
export { sendReminders } from './remind.ts';
