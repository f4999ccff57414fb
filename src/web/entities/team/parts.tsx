import { Anchor } from '@mantine/core';
import { t } from 'i18next';
import { Link } from 'react-router';
import { paths } from '#rules/paths.ts';
import type { Choice } from '#web/ui/List.tsx';

export const MemberLink = ({ person }: { person: { id: number; name: string } }) => (
  <Anchor component={Link} to={paths.teamMember(person.id)} c="inherit" inherit>
    {person.name}
  </Anchor>
);

export const depthChoice = (): Choice => ({
  name: 'people',
  label: t('dashboard.people'),
  options: [
    ['all', t('dashboard.depths.all')],
    ['direct', t('dashboard.depths.direct')],
  ],
});
