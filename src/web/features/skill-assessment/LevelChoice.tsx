import { Group, Radio, SimpleGrid, Text, VisuallyHidden } from '@mantine/core';
import { useSuspenseQuery } from '@tanstack/react-query';
import { listLevels } from '#contract/skills.ts';
import { useLevels } from '#web/entities/skill/levels.tsx';
import { queryOf } from '#web/lib/queries.ts';

interface Props {
  label: string;
  /** The name of level 0. */
  noneLabel: string;
  value: number;
  isDisabled?: boolean;
  onChange: (level: number) => void;
}

export function LevelChoice({ label, noneLabel, value, isDisabled, onChange }: Props) {
  const { levels } = useLevels();
  return (
    <Radio.Group
      label={<VisuallyHidden>{label}</VisuallyHidden>}
      labelProps={{ display: 'block', m: 0 }}
      value={String(value)}
      onChange={(level) => onChange(Number(level))}
    >
      <Group gap="md" style={{ rowGap: 10 }}>
        {[...levels, { level: 0, name: noneLabel }].map(({ level, name }) => (
          <Radio
            key={level}
            value={String(level)}
            label={name}
            size="md"
            styles={{ label: { fontSize: 'var(--mantine-font-size-sm)' } }}
            color={level === 0 ? 'gray' : undefined}
            disabled={isDisabled}
          />
        ))}
      </Group>
    </Radio.Group>
  );
}

/** What the organisation means by each level, so that all who rate mean the same. */
export function LevelGuide() {
  const { nameOf } = useLevels();
  const { items } = useSuspenseQuery(queryOf(listLevels, {})).data;
  const described = items.filter(({ description }) => description !== '');
  if (described.length === 0) return null;
  return (
    <SimpleGrid
      component="dl"
      m={0}
      cols={{ base: 1, xs: Math.min(described.length, 3) }}
      spacing="sm"
    >
      {described.map(({ level, description }) => (
        <div key={level}>
          <Text component="dt" size="sm" fw={600}>
            {nameOf(level)}
          </Text>
          <Text component="dd" size="xs" c="dimmed" dir="auto">
            {description}
          </Text>
        </div>
      ))}
    </SimpleGrid>
  );
}
