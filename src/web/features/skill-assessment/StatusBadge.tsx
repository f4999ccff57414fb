import { Badge } from '@mantine/core';
import { useTranslation } from 'react-i18next';
import type { SentInvitation } from '#contract/skill-assessments.ts';

const statusColours = { pending: 'blue', completed: 'green', rejected: 'gray', withdrawn: 'gray' };

export function StatusBadge({ status, isOverdue }: Pick<SentInvitation, 'status' | 'isOverdue'>) {
  const { t } = useTranslation();
  return (
    <Badge color={isOverdue ? 'red' : statusColours[status]} flex="none">
      {t(`rating.statuses.${isOverdue ? 'overdue' : status}`)}
    </Badge>
  );
}
