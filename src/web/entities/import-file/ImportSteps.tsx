import { Group, Text, ThemeIcon } from '@mantine/core';
import { IconCheck } from '@tabler/icons-react';
import { useTranslation } from 'react-i18next';
import { formatNumber } from '#web/lib/format.ts';

export function ImportSteps({ current }: { current: number }) {
  const { t } = useTranslation();
  return (
    <Group component="ol" gap="lg" m={0} p={0}>
      {(['columns', 'preview', 'import'] as const).map((step, index) => (
        <Group component="li" key={step} gap={8} aria-current={index === current && 'step'}>
          <ThemeIcon
            radius="xl"
            size={26}
            fz="xs"
            fw={700}
            variant={index === current ? 'filled' : 'light'}
            color={index > current ? 'gray' : 'brand'}
            aria-hidden
          >
            {index < current ? <IconCheck size={15} /> : formatNumber(index + 1)}
          </ThemeIcon>
          <Text size="sm" fw={index === current ? 650 : 400}>
            {t(`imports.steps.${step}`)}
          </Text>
        </Group>
      ))}
    </Group>
  );
}
