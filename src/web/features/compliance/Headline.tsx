import { Card, Group, Loader, SimpleGrid, Stack, Text, Title } from '@mantine/core';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import type { ComplianceFilters, ComplianceHeading } from '#contract/compliance.ts';
import {
  completedOf,
  complianceStates,
  notOverdueOf,
  rateOf,
  requiredOf,
} from '#rules/compliance.ts';
import { zoneName } from '#rules/time-zones.ts';
import { usePriorities } from '#web/entities/assignment/PriorityBadge.tsx';
import { formatDay, formatNumber } from '#web/lib/format.ts';
import { shareText, StateBar, stateName } from './states.tsx';
import { useAddress } from './use-address.ts';
import classes from './compliance.module.css';

interface Props {
  report: ComplianceHeading;
  filters: ComplianceFilters;
  /** Another report is on its way. */
  isStale: boolean;
}

export function Headline({ report, filters, isStale }: Props) {
  const { t } = useTranslation();
  const address = useAddress();
  const { counts, people, day, reading } = report;
  const { labelOf } = usePriorities();
  const required = requiredOf(counts);
  const rates = [
    [t('compliance.rate'), rateOf(counts), completedOf(counts)],
    [t('compliance.notOverdue'), notOverdueOf(counts), required - counts.overdue],
  ] as const;

  return (
    <Card component="section" aria-busy={isStale}>
      <Stack gap="sm">
        <Group justify="space-between" align="flex-start" gap="sm">
          <div>
            <Title order={2}>
              {t(`compliance.headings.${day === report.today ? 'today' : reading}`, {
                day: formatDay(day),
              })}
              {isStale && <Loader size="xs" ms="sm" display="inline-block" aria-hidden />}
            </Title>
            <Text size="sm" c="dimmed">
              {t('compliance.covers', {
                count: people,
                priority:
                  filters.priority === 'any'
                    ? t('compliance.anyPriority')
                    : labelOf(filters.priority),
              })}
            </Text>
            <Text size="sm" c="dimmed">
              {t('compliance.zone', { zone: zoneName(report.timeZone) })}
            </Text>
          </div>
          <Group gap="xl" align="flex-start">
            {rates.map(([label, share, part]) => (
              <div key={label}>
                <Text size="xs" c="dimmed">
                  {label}
                </Text>
                <Text fz="2rem" fw={650} lh={1.15}>
                  {shareText(share)}
                </Text>
                <Text size="xs" c="dimmed">
                  {t('compliance.completedOf', {
                    completed: formatNumber(part),
                    required: formatNumber(required),
                  })}
                </Text>
              </div>
            ))}
          </Group>
        </Group>
        <StateBar counts={counts} />
        <SimpleGrid cols={{ base: 2, xs: 3, lg: 6 }} spacing={4} mx="-xs">
          {complianceStates.map((state) => (
            <Link
              key={state}
              className={classes.state}
              to={address(state === filters.state ? { state: null } : { state, by: 'person' })}
              aria-current={state === filters.state}
              preventScrollReset
            >
              <Text size="xs" c="dimmed">
                <span className={classes.colour} data-state={state} />
                {stateName(state)}
              </Text>
              <Text fz="xl" fw={650} c={state === 'overdue' && counts[state] ? 'red' : undefined}>
                {formatNumber(counts[state])}
              </Text>
            </Link>
          ))}
        </SimpleGrid>
        <Text size="xs" c="dimmed">
          {t('complianceWords.rate')}
        </Text>
      </Stack>
    </Card>
  );
}
