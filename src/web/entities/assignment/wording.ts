import { t } from 'i18next';
import type { Assignment } from '#contract/assignments.ts';
import { frequencyOf } from '#rules/assignments.ts';
import { formatDay, formatList } from '#web/lib/format.ts';

export const howOften = (months: number) =>
  t(`assigning.every.${frequencyOf(months)}`, { count: months });

/** Whom an assignment is for, in a few words. */
export function audienceText({ people, groups, reports, recurrence, assignedBy }: Assignment) {
  // The reports of a single assignment are among its people.
  const followed = recurrence && reports;
  const others = people.count - people.names.length;
  return formatList([
    ...groups.map(({ name }) => name),
    ...(followed ? [t(`assigning.reportsOf.${followed}`, { name: assignedBy.name })] : []),
    ...people.names,
    ...(others > 0 ? [t('assigning.others', { count: others })] : []),
  ]);
}

export function dueText({ dueDate, dueAfter }: Pick<Assignment, 'dueDate' | 'dueAfter'>) {
  if (dueAfter) return t(`assigning.dueAfter.${dueAfter.from}`, { count: dueAfter.days });
  return dueDate ? t('assignments.due', { date: formatDay(dueDate) }) : t('assignments.noDueDate');
}

export const timingText = (assignment: Assignment) =>
  assignment.recurrence ? howOften(assignment.recurrence.everyMonths ?? 1) : dueText(assignment);
