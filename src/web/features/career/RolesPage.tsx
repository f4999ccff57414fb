import { Button } from '@mantine/core';
import { IconBriefcase } from '@tabler/icons-react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { listJobRoles } from '#contract/job-roles.ts';
import { getTaxonomy } from '#contract/taxonomy.ts';
import { paths } from '#rules/paths.ts';
import { CareerPage } from '#web/entities/opportunity/CareerPage.tsx';
import { Finder } from '#web/entities/opportunity/finder/Finder.tsx';
import { useCanUse } from '#web/lib/session.ts';
import { useList } from '#web/lib/use-list.ts';
import { RoleGrid } from './tiles.tsx';

export default function RolesPage() {
  const { t } = useTranslation();
  const mayManage = useCanUse()(getTaxonomy);
  const list = useList(listJobRoles, { pageSize: 12 });

  return (
    <CareerPage
      description={t('career.text')}
      actions={
        mayManage && (
          <Button component={Link} to={paths.managedRoles} variant="default">
            {t('career.manageRoles')}
          </Button>
        )
      }
    >
      <Finder
        type="job_role"
        list={list}
        empty={{
          icon: IconBriefcase,
          title: t('career.empty'),
          text: t('career.emptyText'),
          action: mayManage && (
            <Button component={Link} to={paths.taxonomyImport}>
              {t('taxonomy.import')}
            </Button>
          ),
        }}
      >
        {(roles) => <RoleGrid roles={roles} />}
      </Finder>
    </CareerPage>
  );
}
