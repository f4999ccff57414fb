import { Card, Group, Stack, Text } from '@mantine/core';
import { useTranslation } from 'react-i18next';
import type { CardSummary } from '#contract/content.ts';
import { LevelBars, useLevels } from '#web/entities/skill/levels.tsx';
import { SkillLink } from '#web/entities/skill/SkillLink.tsx';
import { Section } from '#web/ui/Page.tsx';

export function CardSkills({ skills }: Pick<CardSummary, 'skills'>) {
  const { t } = useTranslation();
  const { nameOf } = useLevels();
  if (skills.length === 0) return null;
  return (
    <Card>
      <Section title={t('content.skillsTaught')}>
        {skills.map((skill) => (
          <Stack key={skill.id} gap={2} align="flex-start">
            <SkillLink skill={skill} />
            <Group gap="xs">
              <LevelBars held={skill.level} />
              <Text size="xs" c="dimmed">
                {nameOf(skill.level)}
              </Text>
            </Group>
          </Stack>
        ))}
      </Section>
    </Card>
  );
}
