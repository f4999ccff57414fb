import { Card, Group, Progress, RingProgress, SimpleGrid, Stack, Text } from '@mantine/core';
import { IconCheck } from '@tabler/icons-react';
import { useQuery } from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';
import { Link, useSearchParams } from 'react-router';
import { getCredits } from '#contract/records.ts';
import { paths } from '#rules/paths.ts';
import { formatNumber } from '#web/lib/format.ts';
import { queryOf } from '#web/lib/queries.ts';
import { useCanUse, useSignedIn } from '#web/lib/session.ts';

interface Earned {
  minutes: number;
  targetMinutes: number;
}

/** Rounded down, so that a target never looks met before it is. */
export const hoursOf = (minutes: number) => formatNumber(Math.floor(minutes / 6) / 10);

function describe({ minutes, targetMinutes }: Earned) {
  const isMet = minutes >= targetMinutes;
  return {
    isMet,
    colour: isMet ? 'green' : 'brand',
    percent: Math.min(100, Math.floor((100 * minutes) / targetMinutes)),
    hours: { hours: hoursOf(minutes), target: hoursOf(targetMinutes) },
  };
}

function useCredits(personId: number) {
  const enabled = useCanUse()(getCredits);
  const { data } = useQuery({ ...queryOf(getCredits, { personId }), enabled });
  return enabled ? data : undefined;
}

/** One's progress towards the target, in the year that the page has chosen or else in this one. */
export function OwnCredit() {
  const { t } = useTranslation();
  const credits = useCredits(useSignedIn().user.id);
  const chosen = Number(useSearchParams()[0].get('year'));
  const shown = credits?.years.find(({ year }) => year === chosen) ?? credits?.years[0];
  if (!credits || !shown) return null;
  const { isMet, colour, percent, hours } = describe({ ...credits, ...shown });

  return (
    <Card padding="xs" pe="md">
      <Group gap="xs" wrap="nowrap">
        <RingProgress
          size={48}
          thickness={5}
          roundCaps={percent > 0}
          sections={[{ value: percent, color: colour }]}
          label={isMet && <IconCheck size={18} style={{ display: 'block', margin: 'auto' }} />}
          aria-hidden
        />
        <div>
          <Text size="xs" c="dimmed">
            <Link to={`${paths.transcript}?year=${shown.year}`} className="stretched">
              {t('records.creditIn', { year: shown.year })}
            </Link>
          </Text>
          <Text fw={650}>{t('records.hoursOfTarget', hours)}</Text>
        </div>
      </Group>
    </Card>
  );
}

export function CreditBar({ label, ...earned }: Earned & { label: string }) {
  const { t } = useTranslation();
  const { colour, percent, hours } = describe(earned);
  return (
    <Stack gap={6} w="100%">
      <Text size="sm">{t('records.hoursOfTarget', hours)}</Text>
      <Progress value={percent} color={colour} size={6} aria-label={label} />
    </Stack>
  );
}

interface YearsProps {
  personId: number;
  chosen?: number;
  /** The page shows the chosen year's progress too, so a phone does without these. */
  isBrief?: boolean;
}

/** The last four years against the target. Each leads to its completions. */
export function CreditYears({ personId, chosen, isBrief }: YearsProps) {
  const { t } = useTranslation();
  const credits = useCredits(personId);
  if (!credits) return null;
  const { years, targetMinutes } = credits;

  return (
    <SimpleGrid cols={{ base: 2, sm: 4 }} spacing="sm" visibleFrom={isBrief ? 'sm' : undefined}>
      {years.map(({ year, minutes }) => (
        <Card
          key={year}
          padding="md"
          style={year === chosen ? { borderColor: 'var(--mantine-color-brand-5)' } : undefined}
        >
          <Group justify="space-between" gap={4} wrap="nowrap">
            <Text fw={650}>
              <Link
                to={year === chosen ? '?' : `?year=${year}`}
                className="stretched"
                aria-current={year === chosen}
                preventScrollReset
              >
                {year}
              </Link>
            </Text>
            {minutes >= targetMinutes && (
              <Text size="xs" fw={600} c="green">
                {t('records.targetMet')}
              </Text>
            )}
          </Group>
          <CreditBar
            label={t('records.creditIn', { year })}
            minutes={minutes}
            targetMinutes={targetMinutes}
          />
        </Card>
      ))}
    </SimpleGrid>
  );
}
