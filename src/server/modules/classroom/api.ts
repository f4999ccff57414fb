export { bookClass } from './book-class.ts';
export { listClassEvents } from './calendar-file.ts';
export { scheduleClass } from './schedule-class.ts';
export { markAttendance } from './take-attendance.ts';
