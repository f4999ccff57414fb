import { daysFrom } from './days.ts';

export interface ReminderDays {
  before: number[];
  after: number[];
}

/** The latest reminder whose day has come, as days from the due date. Once that has passed, none that speaks of it as ahead will do. */
export function reminderStep(dueDate: string, today: string, { before, after }: ReminderDays) {
  const offset = daysFrom(dueDate, today);
  const steps = offset > 0 ? after : before.map((days) => -days);
  const reached = steps.filter((step) => step <= offset);
  return reached.length > 0 ? Math.max(...reached) : undefined;
}
