import { Group, Stack, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { LevelBars, useLevels } from './levels.tsx';
import { SkillLink } from './SkillLink.tsx';

interface Props {
  skill: { id: number; name: string; level: number };
  /** Follows the level's name. */
  children?: ReactNode;
}

export function SkillAtLevel({ skill, children }: Props) {
  const { nameOf } = useLevels();
  return (
    <Stack gap={2} align="flex-start">
      <SkillLink skill={skill} />
      <Group gap="xs">
        <LevelBars held={skill.level} />
        <Text size="xs" c="dimmed">
          {nameOf(skill.level)}
        </Text>
        {children}
      </Group>
    </Stack>
  );
}
