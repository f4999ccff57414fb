import { Alert } from '@mantine/core';
import { useTranslation } from 'react-i18next';
import { Applicants } from '#web/entities/application/Applicants.tsx';
import { ManagedVacancy } from '#web/entities/vacancy/ManagedVacancy.tsx';

export default function ApplicantsPage() {
  const { t } = useTranslation();
  return (
    <ManagedVacancy>
      {({ id, applyUrl }) => (
        <>
          {applyUrl && <Alert color="blue">{t('vacancies.elsewhereText')}</Alert>}
          <Applicants opportunityId={id} />
        </>
      )}
    </ManagedVacancy>
  );
}
