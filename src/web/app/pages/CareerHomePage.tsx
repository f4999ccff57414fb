import { Button } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { getCareerPreferences, getCareerSummary } from '#contract/career.ts';
import { tabOf } from '#rules/career-search.ts';
import type { CareerType } from '#rules/opportunities.ts';
import { paths } from '#rules/paths.ts';
import { WaitingForAnswer } from '#web/entities/application/OwnApplications.tsx';
import { SuggestedMentors } from '#web/entities/mentor/SuggestedMentors.tsx';
import { CareerPage } from '#web/entities/opportunity/CareerPage.tsx';
import { GrowYourSkills } from '#web/features/career-paths/GrowYourSkills.tsx';
import { Aspirations } from '#web/features/career/Aspirations.tsx';
import { BestMatches } from '#web/features/career/BestMatches.tsx';
import { SavedSearches } from '#web/features/career/SavedSearches.tsx';
import { Suggestions } from '#web/features/career/Suggestions.tsx';
import { RunningPlans } from '#web/features/plans/PlanSections.tsx';
import { queryOf } from '#web/lib/queries.ts';
import { useCanUse } from '#web/lib/session.ts';
import { Figures } from '#web/ui/Figures.tsx';
import { Loaded } from '#web/ui/states.tsx';

export default function CareerHomePage() {
  const { t } = useTranslation();
  const query = useQuery(queryOf(getCareerSummary, {}));
  const has = (type: CareerType) => query.data?.types.some((one) => one.type === type);

  return (
    <CareerPage
      description={t('career.homeText')}
      actions={
        <>
          {useCanUse()(getCareerPreferences) && (
            <Button component={Link} to={paths.careerPreferences} variant="default">
              {t('preferences.title')}
            </Button>
          )}
          <Button component={Link} to={paths.mySkills} variant="default">
            {t('career.updateSkills')}
          </Button>
        </>
      }
    >
      <Loaded query={query}>
        {({ types, maxAspirations }) => (
          <>
            <Figures
              figures={types.map(({ type, count }) => ({
                label: t(`career.counts.${type}`),
                value: count,
                to: tabOf[type],
              }))}
            />
            <WaitingForAnswer />
            <RunningPlans />
            {has('job_vacancy') && <Suggestions kind="job_vacancy" />}
            {has('project') && <Suggestions kind="project" />}
            {has('job_role') && (
              <>
                <Aspirations max={maxAspirations} />
                <GrowYourSkills />
                <BestMatches />
              </>
            )}
            <SuggestedMentors
              hasMentors={types.some(({ type, count }) => type === 'mentorship' && count > 0)}
            />
            <SavedSearches />
          </>
        )}
      </Loaded>
    </CareerPage>
  );
}
