import { Box, Group, Stack, Text, ThemeIcon } from '@mantine/core';
import {
  IconArrowsHorizontal,
  IconArrowsSplit,
  IconCategory,
  IconCompass,
  IconPuzzle,
  IconRoad,
  IconRosetteDiscountCheck,
  IconSparkles,
  IconStairsDown,
  IconStairsUp,
  IconTargetArrow,
  IconUsers,
  type Icon,
} from '@tabler/icons-react';
import { useTranslation } from 'react-i18next';
import type { StepReason, Stop } from '#contract/career-paths.ts';
import { formatList } from '#web/lib/format.ts';

const icons: Record<StepReason['kind'], Icon> = {
  recommended: IconRosetteDiscountCheck,
  moves: IconUsers,
  sharedSkills: IconPuzzle,
  ownSkills: IconSparkles,
  usuallySenior: IconStairsUp,
  targetFamily: IconCategory,
  prepares: IconTargetArrow,
  promotion: IconStairsUp,
  sameLevel: IconArrowsHorizontal,
  stepDown: IconStairsDown,
  sameTrack: IconRoad,
  otherTrack: IconArrowsSplit,
  sameFamily: IconCategory,
  newField: IconCompass,
};

interface Props {
  reasons: StepReason[];
  stop: Stop;
  /** The titles of the stop before, and of the last. */
  before: string;
  target: string;
}

export function Reasons({ reasons, stop, before, target }: Props) {
  const { t } = useTranslation();

  function sentence(reason: StepReason) {
    if (reason.kind === 'moves') return t('routes.reasons.moves', { count: reason.people });
    if ('count' in reason)
      return t(`routes.reasons.${reason.kind}`, { count: reason.count, before, target });
    return t(`routes.reasons.${reason.kind}`, {
      level: stop.jobLevel?.name ?? '',
      track: stop.careerTrack?.name ?? '',
      family: stop.family ?? '',
      target,
    });
  }

  function detail(reason: StepReason) {
    if (reason.kind === 'recommended') return reason.note;
    if (!('examples' in reason)) return '';
    const skills = formatList(reason.examples);
    return reason.count > reason.examples.length ? t('routes.suchAs', { skills }) : skills;
  }

  return (
    <Stack component="ul" gap="xs" m={0} p={0}>
      {reasons.map((reason) => {
        const Picture = icons[reason.kind];
        const isVouched = reason.kind === 'recommended' || reason.kind === 'moves';
        return (
          <Group component="li" key={reason.kind} wrap="nowrap" gap="xs" align="flex-start">
            <ThemeIcon variant="light" color={isVouched ? 'brand' : 'gray'} size={24} radius="xl">
              <Picture size={15} aria-hidden />
            </ThemeIcon>
            <Box miw={0} pt={2}>
              <Text size="sm">{sentence(reason)}</Text>
              <Text size="xs" c="dimmed" dir="auto">
                {detail(reason)}
              </Text>
            </Box>
          </Group>
        );
      })}
    </Stack>
  );
}
