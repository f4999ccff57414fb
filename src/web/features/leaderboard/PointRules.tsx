import { Card, Group, Text } from '@mantine/core';
import { useTranslation } from 'react-i18next';
import { pointKinds, pointRules } from '#rules/leaderboard.ts';
import { Section } from '#web/ui/Page.tsx';

export function PointRules() {
  const { t } = useTranslation();
  return (
    <Section title={t('leaderboard.rules')}>
      <Card padding={0} className="divided">
        {pointKinds.map((kind) => (
          <Group key={kind} px="md" py="sm" justify="space-between" wrap="nowrap" align="baseline">
            <div>
              <Text size="sm">{t(`leaderboard.kinds.${kind}.rule`)}</Text>
              <Text size="xs" c="dimmed">
                {t('leaderboard.limit', { count: pointRules[kind].mostInDay })}
              </Text>
            </div>
            <Text size="sm" fw={650} flex="none">
              {t('leaderboard.pointsCount', { count: pointRules[kind].points })}
            </Text>
          </Group>
        ))}
        <Text size="xs" c="dimmed" px="md" py="sm">
          {t('leaderboard.rulesText')}
        </Text>
      </Card>
    </Section>
  );
}
