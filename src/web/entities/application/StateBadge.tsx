import { Badge } from '@mantine/core';
import { useTranslation } from 'react-i18next';
import type { ApplicationState } from '#rules/applications.ts';

const colours: Record<ApplicationState, string> = {
  applied: 'blue',
  pendingconfirmation: 'grape',
  pending: 'orange',
  approved: 'brand',
  accepted: 'brand',
  confirmed: 'green',
  inprogress: 'green',
  completed: 'green',
  rejected: 'gray',
  withdrawn: 'gray',
};

export function StateBadge({ state }: { state: ApplicationState }) {
  const { t } = useTranslation();
  return (
    <Badge color={colours[state]} flex="none">
      {t(`applications.states.${state}`)}
    </Badge>
  );
}
