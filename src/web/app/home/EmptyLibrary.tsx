import { Button } from '@mantine/core';
import { IconBooks } from '@tabler/icons-react';
import { useQuery } from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { listFeed } from '#contract/feed.ts';
import { paths } from '#rules/paths.ts';
import { queryOf } from '#web/lib/queries.ts';
import { useCanUse } from '#web/lib/session.ts';
import { Empty } from '#web/ui/states.tsx';
import { guardOf } from '../pages.ts';

/** In a new organisation the widgets have nothing to show, so the home page gives a first step. */
export function EmptyLibrary() {
  const { t } = useTranslation();
  const canUse = useCanUse();
  const { data } = useQuery(queryOf(listFeed, { name: 'newest', pageSize: 1 }));
  if (data?.total !== 0) return null;

  const isAdministrator = canUse(guardOf(paths.admin));
  const [to, label] = isAdministrator
    ? [paths.admin, t('admin.gettingStarted')]
    : [paths.mySkills, t('career.updateSkills')];
  return (
    <Empty
      icon={IconBooks}
      title={t('firstDay.title')}
      text={t(isAdministrator ? 'firstDay.adminText' : 'firstDay.text')}
      action={
        canUse(guardOf(to)) && (
          <Button component={Link} to={to}>
            {label}
          </Button>
        )
      }
    />
  );
}
