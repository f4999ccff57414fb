import { Card, Group, RingProgress, Stack, Text } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';
import {
  listTeamCertificates,
  listTeamObligations,
  soonDays,
  type getTeamSummary,
  type TeamDepth,
} from '#contract/dashboard.ts';
import type { OutputOf } from '#contract/endpoint.ts';
import { paths } from '#rules/paths.ts';
import { locale } from '#web/lib/format.ts';
import { queryOf } from '#web/lib/queries.ts';
import { Figures } from '#web/ui/Figures.tsx';
import { Section } from '#web/ui/Page.tsx';
import { AllClear, Loaded } from '#web/ui/states.tsx';
import { CertificateRows } from './CertificateRows.tsx';
import { ObligationRows } from './ObligationRows.tsx';

export type Summary = OutputOf<typeof getTeamSummary>;

const pageSize = 3;

export function TeamFigures({ summary, people }: { summary: Summary; people: TeamDepth }) {
  const { t } = useTranslation();
  return (
    <Figures
      figures={[
        { label: t('dashboard.people'), value: summary.people },
        {
          label: t('learning.states.overdue'),
          value: summary.states.overdue,
          isBad: true,
          to: `${paths.teamDue}?people=${people}`,
        },
        {
          label: t('dashboard.soon', { count: soonDays }),
          value: summary.dueSoon,
          to: `${paths.teamDue}?people=${people}&when=soon`,
        },
        {
          label: t('dashboard.expiring'),
          value: summary.expiring,
          to: `${paths.teamCertificates}?people=${people}`,
        },
      ]}
    />
  );
}

/** Of all that is required of the team. Whoever is exempt or excused counts neither way. */
export function Completion({ summary: { states } }: { summary: Summary }) {
  const { t } = useTranslation();
  const { completed: done, overdue, missed } = states;
  const all = done + overdue + missed + states.in_progress + states.not_started;
  const share = (count: number) => count / Math.max(all, 1);
  // Rounded down, so that 100% means everything.
  const percent = new Intl.NumberFormat(locale(), { style: 'percent', roundingMode: 'floor' });
  return (
    <Card padding="xs">
      <Group gap="xs" wrap="nowrap" h="100%">
        <RingProgress
          size={72}
          thickness={7}
          aria-hidden
          sections={[
            { value: share(done) * 100, color: 'green' },
            { value: share(overdue + missed) * 100, color: 'red' },
          ]}
        />
        <Stack gap={0}>
          <Text fz="1.625rem" fw={650} lh={1.3}>
            {percent.format(share(done))}
          </Text>
          <Text size="sm" c="dimmed">
            {t('dashboard.doneOf', { done, all })}
          </Text>
        </Stack>
      </Group>
    </Card>
  );
}

export function DueWidget({ people, when }: { people: TeamDepth; when: 'overdue' | 'soon' }) {
  const { t } = useTranslation();
  const query = useQuery(queryOf(listTeamObligations, { people, when, pageSize }));
  const count = query.data?.total ?? 0;
  const to = `${paths.teamDue}?${new URLSearchParams({ people, when })}`;
  return (
    <Section
      title={
        when === 'soon' ? t('dashboard.soon', { count: soonDays }) : t('learning.states.overdue')
      }
      more={count > pageSize ? { to, label: t('dashboard.seeAll', { count }) } : undefined}
    >
      <Loaded query={query}>
        {({ items }) =>
          count > 0 ? (
            <ObligationRows items={items} />
          ) : (
            <AllClear text={t(`dashboard.none.${when}`)} />
          )
        }
      </Loaded>
    </Section>
  );
}

export function ExpiringWidget({ people }: { people: TeamDepth }) {
  const { t } = useTranslation();
  const query = useQuery(queryOf(listTeamCertificates, { people, pageSize }));
  const count = query.data?.total ?? 0;
  const to = `${paths.teamCertificates}?people=${people}`;
  return (
    <Section
      title={t('dashboard.expiring')}
      more={count > pageSize ? { to, label: t('dashboard.seeAll', { count }) } : undefined}
    >
      <Loaded query={query}>
        {({ items }) =>
          count > 0 ? (
            <CertificateRows items={items} />
          ) : (
            <AllClear text={t('dashboard.none.expiring')} />
          )
        }
      </Loaded>
    </Section>
  );
}
