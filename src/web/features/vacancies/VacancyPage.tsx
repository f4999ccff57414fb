import { Button } from '@mantine/core';
import { useTranslation } from 'react-i18next';
import { Link, useLocation } from 'react-router';
import type { Opportunity } from '#contract/opportunities.ts';
import { updateVacancy } from '#contract/vacancies.ts';
import { paths } from '#rules/paths.ts';
import { OwnMatch } from '#web/entities/match/OwnMatch.tsx';
import { MarkButtons } from '#web/entities/opportunity/MarkButtons.tsx';
import { PhaseBadge } from '#web/entities/opportunity/OpportunityFacts.tsx';
import { OpportunityOverview } from '#web/entities/opportunity/OpportunityOverview.tsx';
import { TaxonomyCredit } from '#web/entities/skill/TaxonomyCredit.tsx';
import { useVacancy } from '#web/entities/vacancy/use-vacancy.ts';
import { useCanUse } from '#web/lib/session.ts';
import { LinkTabs } from '#web/ui/LinkTabs.tsx';
import { Page, Section } from '#web/ui/Page.tsx';
import { Loaded } from '#web/ui/states.tsx';

export default function VacancyPage() {
  return (
    <Loaded query={useVacancy()} isPage>
      {(vacancy) => <Details vacancy={vacancy} />}
    </Loaded>
  );
}

function Details({ vacancy }: { vacancy: Opportunity }) {
  const { t } = useTranslation();
  const showsSkills = useLocation().pathname.endsWith('/skills');
  const isRecruiter = useCanUse()(updateVacancy);
  const { id, title, phase, skills, mayManage } = vacancy;
  const isListed = phase !== 'draft' && phase !== 'scheduled';
  const skillsPath = paths.opportunity(vacancy, 'skills');
  const match = <OwnMatch type="job_vacancy" id={id} isListed={isListed} isBrief={!showsSkills} />;

  return (
    <Page
      title={title}
      description={phase !== 'open' && <PhaseBadge phase={phase} />}
      back={{ to: paths.vacancies, label: t('career.types.job_vacancy') }}
      actions={
        <>
          {isListed && <MarkButtons type="job_vacancy" id={id} title={title} />}
          {isRecruiter && (
            <Button component={Link} to={paths.opportunity(vacancy, 'edit')} variant="default">
              {t('common.edit')}
            </Button>
          )}
          {mayManage && (
            <Button
              component={Link}
              to={isRecruiter ? paths.sourcingFor(vacancy) : paths.applicants(vacancy)}
            >
              {t(isRecruiter ? 'vacancies.manage' : 'vacancies.seeApplicants')}
            </Button>
          )}
        </>
      }
    >
      <LinkTabs
        label={t('vacancies.tabs.label')}
        tabs={[
          { to: paths.opportunity(vacancy), label: t('career.overview') },
          { to: skillsPath, label: t('career.skillBySkill') },
        ]}
      />
      {showsSkills ? (
        match
      ) : (
        <>
          <OpportunityOverview opportunity={vacancy} />
          <Section
            title={t('vacancies.yourMatch')}
            more={{ to: skillsPath, label: t('vacancies.seePoints') }}
          >
            {match}
          </Section>
        </>
      )}
      <TaxonomyCredit sources={skills.map(({ source }) => source)} />
    </Page>
  );
}
