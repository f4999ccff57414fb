import { Badge } from '@mantine/core';
import { useTranslation } from 'react-i18next';
import type { Assignment, AssignmentState } from '#contract/assignments.ts';

const standingColours = {
  sending: 'blue',
  scheduled: 'blue',
  active: 'green',
  sent: 'gray',
  withdrawn: 'gray',
};

export function StandingBadge({ state }: Pick<Assignment, 'state'>) {
  const { t } = useTranslation();
  return <Badge color={standingColours[state]}>{t(`assigning.states.${state}`)}</Badge>;
}

const dutyColours = {
  overdue: 'red',
  not_started: 'gray',
  in_progress: 'blue',
  completed: 'green',
  missed: 'red',
  excused: 'gray',
  exempt: 'gray',
};

export function DutyBadge({ state }: { state: AssignmentState }) {
  const { t } = useTranslation();
  return (
    <Badge color={dutyColours[state]} flex="none">
      {t(`learning.states.${state}`)}
    </Badge>
  );
}
