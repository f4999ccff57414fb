import { Badge } from '@mantine/core';
import { useTranslation } from 'react-i18next';
import type { Priority } from '#rules/assignments.ts';
import { useSignedIn } from '#web/lib/session.ts';

/** The organisation's words for the priorities, and those that can be chosen. A hidden one keeps its name on earlier assignments. */
export function usePriorities() {
  const { t } = useTranslation();
  const { priorities } = useSignedIn().organisation;
  return {
    visible: priorities.filter(({ isVisible }) => isVisible).map(({ key }) => key),
    labelOf: (priority: Priority) =>
      priorities.find(({ key }) => key === priority)?.label || t(`priorities.${priority}`),
  };
}

// Red is kept for what is overdue.
const colours = { mandatory: 'orange', recommended: 'blue', optional: 'gray' };

export function PriorityBadge({ priority }: { priority: Priority }) {
  return (
    <Badge color={colours[priority]} flex="none" dir="auto">
      {usePriorities().labelOf(priority)}
    </Badge>
  );
}
