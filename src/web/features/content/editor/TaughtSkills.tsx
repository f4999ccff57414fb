import { CloseButton, Group, Stack, Text } from '@mantine/core';
import type { ComponentProps, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { CardSummary } from '#contract/content.ts';
import { LevelSelect } from '#web/entities/skill/levels.tsx';
import { SkillPicker } from '#web/entities/skill/SkillPicker.tsx';
import { SuggestedSkills } from '#web/entities/suggestion/SuggestedSkills.tsx';

type Skills = CardSummary['skills'];

export function TaughtSkills({
  skills,
  described,
  error,
  onChange,
}: {
  skills: Skills;
  described: Pick<ComponentProps<typeof SuggestedSkills>, 'subject' | 'title' | 'text'>;
  error: ReactNode;
  onChange: (skills: Skills) => void;
}) {
  const { t } = useTranslation();
  const choosing = {
    chosenIds: skills.map(({ id }) => id),
    onPick: ({ id, name }: Pick<Skills[number], 'id' | 'name'>) =>
      onChange([...skills, { id, name, level: 1 }]),
  };
  return (
    <Stack gap="sm">
      <SkillPicker
        label={t('content.skillsTaught')}
        description={t('content.skillsTaughtText')}
        error={error}
        {...choosing}
      />
      {skills.map((skill) => (
        <Group key={skill.id} wrap="nowrap" gap="xs">
          <Text size="sm" fw={600} flex={1} dir="auto">
            {skill.name}
          </Text>
          <LevelSelect
            aria-label={t('content.levelTaughtIn', { skill: skill.name })}
            value={skill.level}
            onChange={(level) =>
              onChange(skills.map((other) => (other === skill ? { ...skill, level } : other)))
            }
          />
          <CloseButton
            aria-label={t('common.remove', { name: skill.name })}
            onClick={() => onChange(skills.filter((other) => other !== skill))}
          />
        </Group>
      ))}
      <SuggestedSkills {...described} {...choosing} />
    </Stack>
  );
}
