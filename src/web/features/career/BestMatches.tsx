import { Button } from '@mantine/core';
import { IconTarget } from '@tabler/icons-react';
import { useQuery } from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { listJobRoles } from '#contract/job-roles.ts';
import { paths } from '#rules/paths.ts';
import { queryOf } from '#web/lib/queries.ts';
import { Section } from '#web/ui/Page.tsx';
import { Empty, Loaded } from '#web/ui/states.tsx';
import { RoleGrid } from './tiles.tsx';

export function BestMatches() {
  const { t } = useTranslation();
  const query = useQuery(queryOf(listJobRoles, { sort: 'match', pageSize: 4 }));
  if (query.data?.total === 0) return null;

  const addSkills = (
    <Button component={Link} to={paths.mySkills} variant="light">
      {t('career.addSkills')}
    </Button>
  );
  return (
    <Section
      title={t('career.bestMatches')}
      more={{ to: paths.roles, label: t('career.all.job_role') }}
    >
      <Loaded query={query}>
        {({ items }) => {
          const roles = items
            .filter(({ match, isCurrentRole }) => match?.exactScore && !isCurrentRole)
            .slice(0, 3);
          return roles.length > 0 ? (
            <RoleGrid roles={roles} />
          ) : (
            <Empty
              icon={IconTarget}
              title={t('career.noMatchesYet')}
              text={t('career.noMatchesYetText')}
              action={addSkills}
            />
          );
        }}
      </Loaded>
    </Section>
  );
}
