import { Anchor, Badge, Button, Group, Text } from '@mantine/core';
import { IconBriefcase, IconPlus } from '@tabler/icons-react';
import { t } from 'i18next';
import { Link } from 'react-router';
import { listManagedVacancies, type ManagedVacancy } from '#contract/vacancies.ts';
import { opportunityPhases } from '#rules/opportunities.ts';
import { paths } from '#rules/paths.ts';
import { PhaseBadge } from '#web/entities/opportunity/OpportunityFacts.tsx';
import { namesOf } from '#web/entities/opportunity/wording.ts';
import { joinFacts } from '#web/lib/facts.ts';
import { formatDay, formatNumber } from '#web/lib/format.ts';
import { useList } from '#web/lib/use-list.ts';
import { DataTable } from '#web/ui/DataTable.tsx';
import { type Choice, List } from '#web/ui/List.tsx';
import { Page } from '#web/ui/Page.tsx';

const choices = (): Choice[] => [
  {
    name: 'phase',
    label: t('vacancies.status'),
    options: [
      ['', t('vacancies.anyStatus')],
      ...opportunityPhases.map((phase) => [phase, t(`opportunity.phases.${phase}`)] as const),
    ],
  },
  {
    name: 'owner',
    label: t('vacancies.owner'),
    options: [
      ['', t('vacancies.anyOwner')],
      ['me', t('vacancies.mine')],
    ],
  },
  {
    name: 'sort',
    label: t('vacancies.sort'),
    options: (['next', 'newest', 'deadline', 'title'] as const).map((sort) => [
      sort,
      t(`vacancies.sorts.${sort}`),
    ]),
  },
];

export default function VacanciesPage() {
  const list = useList(listManagedVacancies, {});
  return (
    <Page
      title={t('nav.sourcing')}
      description={t('vacancies.text')}
      actions={
        <>
          <Button component={Link} to={paths.importVacancies} variant="default">
            {t('vacancies.import.title')}
          </Button>
          <Button
            component={Link}
            to={paths.newVacancy}
            leftSection={<IconPlus size={16} aria-hidden />}
          >
            {t('vacancies.new')}
          </Button>
        </>
      }
    >
      <List
        list={list}
        search={t('vacancies.search')}
        choices={choices()}
        empty={{ icon: IconBriefcase, title: t('vacancies.empty'), text: t('vacancies.emptyText') }}
      >
        {(items) => (
          <DataTable
            rows={items}
            columns={[
              { label: t('vacancies.vacancy'), cell: (row) => <Name vacancy={row} /> },
              {
                label: t('vacancies.status'),
                cell: (row) => (
                  <div>
                    <PhaseBadge phase={row.phase} />
                    <Text size="xs" c="dimmed">
                      {nextDayOf(row)}
                    </Text>
                  </div>
                ),
              },
              {
                label: t('vacancies.tabs.applicants'),
                cell: (row) => <Applicants vacancy={row} />,
              },
              {
                label: t('vacancies.places'),
                cell: ({ placesTaken, maxPositions }) =>
                  t('vacancies.takenOf', { taken: placesTaken, max: maxPositions ?? 0 }),
              },
            ]}
          />
        )}
      </List>
    </Page>
  );
}

function Name({ vacancy }: { vacancy: ManagedVacancy }) {
  const places = namesOf(vacancy.locations);
  return (
    <>
      <Anchor component={Link} to={paths.sourcingFor(vacancy)} size="sm" fw={600} dir="auto">
        {vacancy.title}
      </Anchor>
      <Text size="xs" c="dimmed">
        {joinFacts([vacancy.reference, places])}
      </Text>
    </>
  );
}

function nextDayOf({ phase, opensOn, applicationDeadline, closesOn }: ManagedVacancy) {
  if (phase === 'draft' || phase === 'closed') return null;
  if (phase === 'scheduled' && opensOn) return t('vacancies.opens', { date: formatDay(opensOn) });
  if (phase === 'open' && applicationDeadline)
    return t('opportunity.applyByDay', { day: formatDay(applicationDeadline) });
  return closesOn && t('vacancies.closes', { date: formatDay(closesOn) });
}

function Applicants({ vacancy }: { vacancy: ManagedVacancy }) {
  const { applicants, waiting, appliesElsewhere } = vacancy;
  if (applicants === 0)
    return (
      <Text size="sm" c="dimmed">
        {appliesElsewhere ? t('vacancies.elsewhere') : formatNumber(0)}
      </Text>
    );
  return (
    <Group gap="xs">
      <Anchor component={Link} to={paths.sourcingFor(vacancy, 'applicants')} size="sm">
        {t('vacancies.applicantCount', { count: applicants })}
      </Anchor>
      {waiting > 0 && <Badge color="orange">{t('vacancies.waiting', { total: waiting })}</Badge>}
    </Group>
  );
}
