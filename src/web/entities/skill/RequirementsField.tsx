import { CloseButton, Group, NativeSelect, Stack, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Requirement } from '#contract/taxonomy-editing.ts';
import { middleLevel } from '#rules/skill-level.ts';
import { LevelSelect, useLevels } from './levels.tsx';
import { SkillPicker } from './SkillPicker.tsx';

type Named = Requirement & { name: string };

interface Props {
  skills: Named[];
  error: ReactNode;
  /** On a page, the list takes the room that it needs and no more. */
  isOnPage?: boolean;
  onChange: (skills: Named[]) => void;
}

export function RequirementsField({ skills, error, isOnPage, onChange }: Props) {
  const { t } = useTranslation();
  const { levels, nameOf } = useLevels();
  const change = (id: number, changes: Partial<Named>) =>
    onChange(skills.map((skill) => (skill.id === id ? { ...skill, ...changes } : skill)));

  return (
    <Stack gap="xs">
      <SkillPicker
        label={t('taxonomy.role.addSkill')}
        error={error}
        chosenIds={skills.map(({ id }) => id)}
        onPick={({ id, name }) =>
          onChange([{ id, name, isRequired: true, level: null }, ...skills])
        }
      />
      {/* A library role can have hundreds, which would put the dialog's buttons far away. */}
      <Stack gap="xs" {...(!isOnPage && { mih: 200, mah: 400, style: { overflowY: 'auto' } })}>
        {skills.map(({ id, name, isRequired, level }) => (
          <Group key={id} gap="xs" style={{ rowGap: 2 }}>
            <Text size="sm" flex="1 1 11rem" miw={0}>
              <bdi>{name}</bdi>
            </Text>
            <Group gap="xs" wrap="nowrap" maw="100%">
              <NativeSelect
                size="xs"
                flex="none"
                aria-label={t('taxonomy.role.needOf', { name })}
                data={(['required', 'optional'] as const).map((value) => ({
                  value,
                  label: t(`taxonomy.role.${value}`),
                }))}
                value={isRequired ? 'required' : 'optional'}
                onChange={(event) =>
                  change(id, { isRequired: event.currentTarget.value === 'required' })
                }
              />
              <LevelSelect
                size="xs"
                miw={0}
                aria-label={t('taxonomy.role.levelOf', { name })}
                noneLabel={t('taxonomy.role.middle', { level: nameOf(middleLevel(levels.length)) })}
                value={level ?? 0}
                onChange={(chosen) => change(id, { level: chosen || null })}
              />
              <CloseButton
                aria-label={t('common.remove', { name })}
                onClick={() => onChange(skills.filter((skill) => skill.id !== id))}
              />
            </Group>
          </Group>
        ))}
      </Stack>
    </Stack>
  );
}
