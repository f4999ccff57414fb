import { Button } from '@mantine/core';
import { IconBriefcase } from '@tabler/icons-react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { listJobRoles } from '#contract/matching.ts';
import { getTaxonomy } from '#contract/taxonomy.ts';
import { paths } from '#rules/paths.ts';
import { useCanUse } from '#web/lib/session.ts';
import { useList } from '#web/lib/use-list.ts';
import { List } from '#web/ui/List.tsx';
import { Page } from '#web/ui/Page.tsx';
import { RoleGrid } from './RoleGrid.tsx';

export default function RolesPage() {
  const { t } = useTranslation();
  const canUse = useCanUse();
  const list = useList(listJobRoles, { pageSize: 12 });
  const importRoles = canUse(getTaxonomy) && (
    <Button component={Link} to={paths.taxonomy}>
      {t('taxonomy.import')}
    </Button>
  );

  return (
    <Page
      title={t('nav.roles')}
      description={t('career.text')}
      actions={
        <Button component={Link} to={paths.mySkills} variant="default">
          {t('career.updateSkills')}
        </Button>
      }
    >
      <List
        list={list}
        search={t('career.search')}
        choices={[
          {
            name: 'sort',
            label: t('list.sort'),
            options: [
              ['match', t('career.byMatch')],
              ['title', t('list.byTitle')],
            ],
          },
        ]}
        empty={{
          icon: IconBriefcase,
          title: t('career.empty'),
          text: t('career.emptyText'),
          action: importRoles,
        }}
      >
        {(roles) => <RoleGrid roles={roles} />}
      </List>
    </Page>
  );
}
