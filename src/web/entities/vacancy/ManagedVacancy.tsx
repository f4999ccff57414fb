import { Anchor, Group, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import type { Opportunity } from '#contract/opportunities.ts';
import { listCandidates } from '#contract/sourcing.ts';
import { paths } from '#rules/paths.ts';
import { PhaseBadge } from '#web/entities/opportunity/OpportunityFacts.tsx';
import { namesOf } from '#web/entities/opportunity/wording.ts';
import { joinFacts } from '#web/lib/facts.ts';
import { useCanUse } from '#web/lib/session.ts';
import { LinkTabs } from '#web/ui/LinkTabs.tsx';
import { Page } from '#web/ui/Page.tsx';
import { Loaded } from '#web/ui/states.tsx';
import { useVacancy } from './use-vacancy.ts';
import { VacancyActions } from './VacancyActions.tsx';

/** The frame of a vacancy's pages under `/sourcing`. */
export function ManagedVacancy({ children }: { children: (vacancy: Opportunity) => ReactNode }) {
  const { t } = useTranslation();
  const isSourcingOn = useCanUse()(listCandidates);
  return (
    <Loaded query={useVacancy()} isPage>
      {(vacancy) => (
        <Page
          title={vacancy.title}
          back={{ to: paths.sourcing, label: t('vacancies.all') }}
          description={<Standing vacancy={vacancy} />}
          actions={<VacancyActions vacancy={vacancy} />}
        >
          <LinkTabs
            label={t('vacancies.tabs.label')}
            tabs={[
              ...(isSourcingOn
                ? [{ to: paths.sourcingFor(vacancy), label: t('vacancies.tabs.candidates') }]
                : []),
              ...(['applicants', 'details'] as const).map((page) => ({
                to: paths.sourcingFor(vacancy, page),
                label: t(`vacancies.tabs.${page}`),
              })),
            ]}
          />
          {children(vacancy)}
        </Page>
      )}
    </Loaded>
  );
}

function Standing({ vacancy }: { vacancy: Opportunity }) {
  const { t } = useTranslation();
  const { locations, placesTaken, maxPositions } = vacancy;
  const facts = [
    vacancy.reference,
    namesOf(locations),
    t('vacancies.placesTaken', { taken: placesTaken, count: maxPositions ?? 0 }),
  ];
  return (
    <Group gap="sm" style={{ rowGap: 4 }}>
      <PhaseBadge phase={vacancy.phase} />
      <Text size="sm" c="dimmed">
        {joinFacts(facts)}
      </Text>
      <Anchor component={Link} to={paths.opportunity(vacancy)} size="sm">
        {t('vacancies.viewPage')}
      </Anchor>
    </Group>
  );
}
