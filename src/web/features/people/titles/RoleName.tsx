import { Text } from '@mantine/core';
import { useTranslation } from 'react-i18next';
import type { JobTitle, TitleRole } from '#contract/job-titles.ts';

/** The role that was confirmed for a title, or else the best guess. */
export const shownRole = ({ state, role, likelyRoles }: JobTitle) =>
  state === 'unclear' ? (likelyRoles[0] ?? null) : role;

export function RoleName({ role }: { role: TitleRole }) {
  const { t } = useTranslation();
  return (
    <span>
      <bdi>{role.name}</bdi>
      <Text span display="block" size="xs" c="dimmed">
        {role.isAdopted ? <bdi>{role.family}</bdi> : t('jobTitles.inLibrary')}
      </Text>
    </span>
  );
}
