import { Card, SimpleGrid, Text, UnstyledButton } from '@mantine/core';
import { IconArrowDown, IconArrowUp, IconEqual } from '@tabler/icons-react';
import { useTranslation } from 'react-i18next';
import type { DashboardData } from '#contract/analytics.ts';
import { figures, isPercentage } from '#rules/analytics-figures.ts';
import { formatNumber, locale } from '#web/lib/format.ts';
import type { Opened } from './use-choices.ts';
import { figureName, formatReading, formatValue, sourceOf } from './wording.ts';
import classes from './analytics.module.css';

type Headline = DashboardData['headlines'][number];

export function Headlines({
  data,
  onOpen,
}: {
  data: DashboardData;
  onOpen: (opened: Opened) => void;
}) {
  const { t } = useTranslation();
  return (
    <SimpleGrid cols={{ base: 2, sm: 4 }} spacing="sm">
      {data.headlines.map((headline) => (
        <Card key={headline.figure} padding="md" component="dl" m={0} className={classes.tile}>
          <dt>
            <UnstyledButton
              className="stretched"
              fz="sm"
              c="dimmed"
              ta="start"
              aria-haspopup="dialog"
              onClick={() => onOpen({ figure: headline.figure })}
            >
              {figureName(headline.figure)}
            </UnstyledButton>
          </dt>
          <Text
            component="dd"
            className={classes.headline}
            c={headline.isHidden ? 'dimmed' : undefined}
          >
            {formatReading(headline.figure, headline)}
          </Text>
          <Text component="dd" size="xs" c="dimmed" mih="1lh">
            {sourceOf(headline.figure).time === 'today' ? (
              t('analytics.today')
            ) : (
              <Change {...headline} />
            )}
          </Text>
        </Card>
      ))}
    </SimpleGrid>
  );
}

function Change({ figure, value, compared, isHidden }: Headline) {
  const { t } = useTranslation();
  const former = compared?.value ?? null;
  if (isHidden) return t('analytics.forPrivacy');
  if (value === null || former === null) return null;
  const before = formatValue(figure, former);
  if (value === former)
    return (
      <span className={classes.change}>
        <IconEqual size={14} aria-hidden />
        {t('analytics.change.none')}
      </span>
    );

  const way = value > former ? 'up' : 'down';
  const Arrow = way === 'up' ? IconArrowUp : IconArrowDown;
  const gap = Math.abs(value - former);
  const share = (gap / former).toLocaleString(locale(), {
    style: 'percent',
    maximumFractionDigits: gap / former < 0.1 ? 1 : 0,
  });
  const isGood = (way === 'up') !== (figures[figure].isBad ?? false);
  const inShares =
    former === 0
      ? t('analytics.change.fromNothing')
      : t(`analytics.change.${way}`, { share, before });
  return (
    <span className={classes.change} data-news={figure === 'headcount' ? undefined : isGood}>
      <Arrow size={14} aria-hidden />
      {isPercentage(figure)
        ? t(`analytics.change.points.${way}`, { points: formatNumber(gap), before })
        : inShares}
    </span>
  );
}
