import { Card, Group, Stack, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Explanation } from '#contract/matching.ts';
import { formatNumber } from '#web/lib/format.ts';
import { NothingYet } from '#web/ui/states.tsx';
import { MatchBadge } from './MatchBadge.tsx';
import { MatchRing } from './MatchRing.tsx';
import { SkillLines } from './SkillLines.tsx';

interface Props {
  match: Explanation;
  /** The reader is the person whose match it is. */
  isOwn?: boolean;
  /** The skills are those that the reader wants of a mentor. */
  isWanted?: boolean;
}

export function MatchSummary({
  match,
  isOwn,
  isWanted,
  children,
}: Props & { children?: ReactNode }) {
  const { t } = useTranslation();
  const { score, exactScore, level, skills } = match;
  if (score === null || exactScore === null || level === null)
    return <NothingYet text={t('career.noScoreText')} />;

  const required = skills.filter(({ isRequired }) => isRequired);
  const met = required.filter(({ heldLevel, neededLevel }) => heldLevel >= neededLevel).length;
  const meeting = isOwn ? 'career.requiredMet' : 'career.theyMeet';
  return (
    <Card>
      <Stack my="auto">
        <Group wrap="nowrap">
          <MatchRing score={score} level={level} size={120} />
          <Stack gap={4} align="flex-start" miw={0}>
            <MatchBadge level={level} size="lg" maw="100%" />
            <Text fw={650}>{t('career.totalPoints', { points: formatNumber(exactScore) })}</Text>
            {required.length > 0 && (
              <Text size="sm" c="dimmed">
                {t(isWanted ? 'mentor.wanted.met' : meeting, { met, count: required.length })}
              </Text>
            )}
          </Stack>
        </Group>
        {children}
      </Stack>
    </Card>
  );
}

/** A match to read and not to act on: someone else's, or one that was stored. */
export function MatchTable(props: Props) {
  return (
    <Stack gap="lg">
      <MatchSummary {...props} />
      <SkillLines {...props} />
    </Stack>
  );
}
