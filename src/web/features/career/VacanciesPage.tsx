import { Button } from '@mantine/core';
import { IconDoorEnter } from '@tabler/icons-react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { findVacancies } from '#contract/career.ts';
import { paths } from '#rules/paths.ts';
import { CareerPage } from '#web/entities/opportunity/CareerPage.tsx';
import { Finder } from '#web/entities/opportunity/finder/Finder.tsx';
import { useCanUse } from '#web/lib/session.ts';
import { useList } from '#web/lib/use-list.ts';
import { OpportunityGrid } from './tiles.tsx';

export default function VacanciesPage() {
  const { t } = useTranslation();
  const list = useList(findVacancies, { pageSize: 12 });
  const manage = useCanUse()({ access: ['MANAGE_CAREER_GROWTH'], feature: 'vacancies' }) && (
    <Button component={Link} to={paths.sourcing} variant="default">
      {t('career.manageVacancies')}
    </Button>
  );
  return (
    <CareerPage description={t('career.vacanciesText')} actions={manage}>
      <Finder
        type="job_vacancy"
        list={list}
        empty={{
          icon: IconDoorEnter,
          title: t('career.noVacancies'),
          text: t('career.saveToHear'),
        }}
      >
        {(items) => <OpportunityGrid items={items} />}
      </Finder>
    </CareerPage>
  );
}
