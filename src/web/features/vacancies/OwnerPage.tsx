import { useTranslation } from 'react-i18next';
import { Navigate, useLocation } from 'react-router';
import { listManagedVacancies } from '#contract/vacancies.ts';
import { paths } from '#rules/paths.ts';
import { Applicants } from '#web/entities/application/Applicants.tsx';
import { useVacancy } from '#web/entities/vacancy/use-vacancy.ts';
import { useCanUse } from '#web/lib/session.ts';
import { Page } from '#web/ui/Page.tsx';
import { Loaded } from '#web/ui/states.tsx';

/** The applicants, for an owner who cannot open `/sourcing`, such as the hiring manager. Notices lead here. */
export default function OwnerPage() {
  const { t } = useTranslation();
  const { search } = useLocation();
  const isRecruiter = useCanUse()(listManagedVacancies);
  return (
    <Loaded query={useVacancy()} isPage>
      {(vacancy) => {
        if (isRecruiter)
          return <Navigate to={paths.sourcingFor(vacancy, 'applicants') + search} replace />;
        if (!vacancy.mayManage) return <Navigate to={paths.opportunity(vacancy)} replace />;
        return (
          <Page
            title={vacancy.title}
            back={{ to: paths.opportunity(vacancy), label: t('vacancies.viewPage') }}
          >
            <Applicants opportunityId={vacancy.id} />
          </Page>
        );
      }}
    </Loaded>
  );
}
