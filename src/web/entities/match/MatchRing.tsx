import { RingProgress, Text, VisuallyHidden } from '@mantine/core';
import { useTranslation } from 'react-i18next';
import type { MatchLevel } from '#rules/match.ts';
import { formatNumber } from '#web/lib/format.ts';

/** A low match is a starting point and not a fault, so it is never red. */
export const matchColours: Record<MatchLevel, string> = {
  excellent: 'green',
  good: 'brand',
  fair: 'blue',
  low: 'gray',
};

export function MatchRing({
  score,
  level,
  size = 60,
}: {
  score: number;
  level: MatchLevel;
  size?: number;
}) {
  const { t } = useTranslation();
  return (
    <div>
      <RingProgress
        aria-hidden
        size={size}
        thickness={size / 12}
        roundCaps
        rootColor="var(--track)"
        sections={score > 0 ? [{ value: score, color: `${matchColours[level]}.5` }] : []}
        label={
          <Text ta="center" fw={700} fz={size * 0.27}>
            {formatNumber(score)}
          </Text>
        }
      />
      <VisuallyHidden>{t('career.scoreOutOf', { score })}</VisuallyHidden>
    </div>
  );
}
