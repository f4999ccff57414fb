import { Box, Group, Text } from '@mantine/core';
import { Fragment } from 'react';
import { useTranslation } from 'react-i18next';
import type { AssessedSkill } from '#contract/skill-assessments.ts';
import { useLevels } from '#web/entities/skill/levels.tsx';
import { useHasFeature } from '#web/lib/session.ts';
import classes from './RatingsChart.module.css';

const series = [
  ['selfLevel', 'brand.5'],
  ['peerLevel', 'blue.5'],
  ['managerLevel', 'orange.5'],
] as const;

/** One skill's ratings as bars, crossed by a line at the level that is wanted. Each bar has its words beside it. */
export function RatingBars({ skill }: { skill: AssessedSkill }) {
  const { t } = useTranslation();
  const { levels, nameOf } = useLevels();
  const hasReviews = useHasFeature()('skillReview') || skill.managerLevel !== null;
  const share = (level: number | null) => `${((level ?? 0) / levels.length) * 100}%`;
  return (
    <dl className={classes.bars}>
      {series.slice(0, hasReviews ? undefined : -1).map(([name, colour]) => (
        <Fragment key={name}>
          <dt>{t(`rating.series.${name}`)}</dt>
          <dd>
            <div className={classes.track} aria-hidden>
              <Box className={classes.bar} bg={colour} w={share(skill[name])} />
              {skill.requiredLevel && (
                <div
                  className={classes.wanted}
                  style={{ insetInlineStart: share(skill.requiredLevel) }}
                />
              )}
            </div>
            <Text size="xs" c={skill[name] ? undefined : 'dimmed'}>
              {skill[name] ? nameOf(skill[name]) : t('rating.notRated')}
            </Text>
          </dd>
        </Fragment>
      ))}
    </dl>
  );
}

export function ChartKey() {
  const { t } = useTranslation();
  return (
    <Group gap="xs" wrap="nowrap">
      <Box w={2} h={16} bg="var(--mantine-color-text)" flex="none" aria-hidden />
      <Text size="xs" c="dimmed">
        {t('rating.chartKey')}
      </Text>
    </Group>
  );
}
