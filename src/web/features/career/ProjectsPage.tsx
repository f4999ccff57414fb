import { Button } from '@mantine/core';
import { IconPuzzle } from '@tabler/icons-react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { findProjects } from '#contract/career.ts';
import { paths } from '#rules/paths.ts';
import { CareerPage } from '#web/entities/opportunity/CareerPage.tsx';
import { Finder } from '#web/entities/opportunity/finder/Finder.tsx';
import { useCanUse } from '#web/lib/session.ts';
import { useList } from '#web/lib/use-list.ts';
import { OpportunityGrid } from './tiles.tsx';

export default function ProjectsPage() {
  const { t } = useTranslation();
  const list = useList(findProjects, { pageSize: 12 });
  const mayPost = useCanUse()({
    access: ['CREATE_PROJECTS', 'MANAGE_TM_PROJECTS'],
    feature: 'projects',
  });
  return (
    <CareerPage
      description={t('career.projectsText')}
      actions={
        <>
          <Button component={Link} to={paths.myProjects} variant="default">
            {t('career.myProjects')}
          </Button>
          {mayPost && (
            <Button component={Link} to={paths.newProject}>
              {t('career.postProject')}
            </Button>
          )}
        </>
      }
    >
      <Finder
        type="project"
        list={list}
        empty={{ icon: IconPuzzle, title: t('career.noProjects'), text: t('career.saveToHear') }}
      >
        {(items) => <OpportunityGrid items={items} />}
      </Finder>
    </CareerPage>
  );
}
