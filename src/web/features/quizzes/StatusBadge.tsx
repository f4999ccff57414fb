import { Badge } from '@mantine/core';
import { useTranslation } from 'react-i18next';
import type { AssessmentStatus } from '#rules/quiz.ts';

export const statusColours: Record<AssessmentStatus, string> = {
  registered: 'gray',
  in_progress: 'blue',
  completed: 'green',
  passed: 'green',
  failed: 'red',
};

export function StatusBadge({ status }: { status: AssessmentStatus }) {
  const { t } = useTranslation();
  return <Badge color={statusColours[status]}>{t(`quiz.statuses.${status}`)}</Badge>;
}
