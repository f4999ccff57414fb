import { Group, Progress, Stack, Text } from '@mantine/core';
import { useTranslation } from 'react-i18next';
import type { PlanOutline } from '#contract/outlines.ts';
import { itemsOf } from '#rules/outlines.ts';
import { formatPercent } from '#web/lib/percent.ts';
import { doneText } from './plan.ts';

export function OutlineProgress({ outline }: { outline: PlanOutline }) {
  const { t } = useTranslation();
  const { percent, state } = outline;
  const isSingle = itemsOf(outline)[0]?.card.id === outline.id;
  return (
    <Stack gap={6}>
      <Group justify="space-between" gap="xs" wrap="nowrap">
        <Text size="sm" c="dimmed">
          {state === 'completed' || isSingle ? t(`learning.states.${state}`) : doneText(outline)}
        </Text>
        <Text size="sm" fw={650}>
          {formatPercent(percent)}
        </Text>
      </Group>
      <Progress
        value={percent}
        color={state === 'completed' ? 'green' : undefined}
        transitionDuration={400}
        aria-label={t('learning.progress')}
      />
    </Stack>
  );
}
