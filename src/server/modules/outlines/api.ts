export { announceWeeks } from './announce-weeks.ts';
export { createLesson } from './lessons.ts';
export { openStep } from './take-steps.ts';
