import { Badge, type BadgeProps } from '@mantine/core';
import {
  IconAntennaBars2,
  IconAntennaBars3,
  IconAntennaBars4,
  IconAntennaBars5,
  IconMoodEmpty,
  IconMoodHappy,
  IconMoodNeutral,
  IconMoodSmile,
  IconStar,
  IconStarFilled,
  IconStarHalfFilled,
  IconStarsFilled,
} from '@tabler/icons-react';
import { useTranslation } from 'react-i18next';
import { baseOf } from '#rules/languages.ts';
import { matchLevels, type MatchLevel } from '#rules/match.ts';
import { useSignedIn } from '#web/lib/session.ts';
import { matchColours } from './MatchRing.tsx';

/** From the best band to the lowest. */
const iconSets = {
  none: [],
  stars: [IconStarsFilled, IconStarFilled, IconStarHalfFilled, IconStar],
  faces: [IconMoodHappy, IconMoodSmile, IconMoodNeutral, IconMoodEmpty],
  signal: [IconAntennaBars5, IconAntennaBars4, IconAntennaBars3, IconAntennaBars2],
};

/** What the organisation calls each band, in the reader's language. */
export function useMatchLabel(): (level: MatchLevel) => string {
  const { t, i18n } = useTranslation();
  const { matchDisplay } = useSignedIn().organisation;
  const { labels } =
    matchDisplay.translations.find(({ language }) => language === baseOf(i18n.language)) ??
    matchDisplay;
  return (level) => labels[matchLevels.indexOf(level)] || t(`career.levels.${level}`);
}

export function MatchBadge({ level, ...badge }: BadgeProps & { level: MatchLevel | null }) {
  const { t } = useTranslation();
  const labelOf = useMatchLabel();
  const { iconSet } = useSignedIn().organisation.matchDisplay;
  const Picture = level && iconSets[iconSet][matchLevels.indexOf(level)];
  return (
    <Badge
      color={matchColours[level ?? 'low']}
      leftSection={Picture && <Picture size={14} aria-hidden />}
      {...badge}
    >
      {level ? labelOf(level) : t('career.noScore')}
    </Badge>
  );
}
