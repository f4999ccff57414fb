import { ActionIcon, Anchor, Badge, Box, Button, Group, Stack, Text } from '@mantine/core';
import { IconPlus, IconX } from '@tabler/icons-react';
import { useQuery } from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { type Goal, listGoals, removeGoal, setGoal } from '#contract/goals.ts';
import { listMySkills } from '#contract/skills.ts';
import { paths } from '#rules/paths.ts';
import { queryOf, useAction } from '#web/lib/queries.ts';
import { useCanUse } from '#web/lib/session.ts';
import { Loaded } from '#web/ui/states.tsx';
import { LevelBars, LevelSelect, useLevels } from './levels.tsx';
import { SkillPicker } from './SkillPicker.tsx';

interface Props {
  /** Offered in one click, where there is still a level to reach. */
  suggested?: { id: number; name: string }[];
  /** Each goal leads to the content that teaches it. */
  hasLinks?: boolean;
}

/** One's own learning goals, to read and to change. A new goal is one level above what is held. */
export function Goals({ suggested = [], hasLinks = false }: Props) {
  const { t } = useTranslation();
  const { levels } = useLevels();
  const mayChange = useCanUse()(setGoal);
  const query = useQuery(queryOf(listGoals, {}));
  const held = useQuery(queryOf(listMySkills, { sort: 'name', pageSize: 200 })).data?.items ?? [];
  const save = useAction(setGoal);
  const heldLevel = (skillId: number) => held.find(({ id }) => id === skillId)?.level ?? 0;
  const add = ({ id }: { id: number }) =>
    save.mutate({ skillId: id, level: Math.min(heldLevel(id) + 1, levels.length) });

  return (
    <Loaded query={query}>
      {({ items }) => {
        const chosenIds = items.map(({ id }) => id);
        const offered = suggested.filter(
          ({ id }) => !chosenIds.includes(id) && heldLevel(id) < levels.length,
        );
        return (
          <Stack gap="sm">
            {mayChange && <SkillPicker label={t('goals.add')} chosenIds={chosenIds} onPick={add} />}
            {offered.length > 0 && (
              <Group gap="xs">
                {offered.map((skill) => (
                  <Button
                    key={skill.id}
                    variant="default"
                    size="xs"
                    maw="100%"
                    leftSection={<IconPlus size={14} aria-hidden />}
                    aria-label={t('goals.addOne', { skill: skill.name })}
                    onClick={() => add(skill)}
                  >
                    <bdi>{skill.name}</bdi>
                  </Button>
                ))}
              </Group>
            )}
            <div className="divided">
              {items.map((goal) => (
                <GoalRow key={goal.id} goal={goal} hasLink={hasLinks} mayChange={mayChange} />
              ))}
            </div>
          </Stack>
        );
      }}
    </Loaded>
  );
}

function GoalRow({
  goal,
  hasLink,
  mayChange,
}: {
  goal: Goal;
  hasLink: boolean;
  mayChange: boolean;
}) {
  const { t } = useTranslation();
  const { nameOf } = useLevels();
  const save = useAction(setGoal);
  const remove = useAction(removeGoal);
  const { id: skillId, name: skill, level, heldLevel } = goal;
  const isReached = heldLevel >= level;

  return (
    <Group py="xs" gap="xs">
      <Box flex="1 1 12rem" miw={0}>
        <Text size="sm" fw={600} dir="auto">
          {skill}
        </Text>
        <Group gap="xs">
          <LevelBars held={heldLevel} needed={level} />
          <Text size="xs" c="dimmed">
            {heldLevel > 0 ? t('goals.now', { level: nameOf(heldLevel) }) : t('goals.notStarted')}
          </Text>
          {isReached && <Badge color="green">{t('goals.reached')}</Badge>}
          {hasLink && !isReached && (
            <Anchor
              component={Link}
              to={paths.topic(skillId)}
              size="xs"
              aria-label={t('goals.learnOne', { skill })}
            >
              {t('goals.learn')}
            </Anchor>
          )}
        </Group>
      </Box>
      <Group gap={4} wrap="nowrap">
        <LevelSelect
          size="xs"
          w={140}
          aria-label={t('goals.levelIn', { skill })}
          disabled={!mayChange}
          value={save.isPending ? save.variables.level : level}
          onChange={(chosen) => save.mutate({ skillId, level: chosen })}
        />
        {mayChange && (
          <ActionIcon
            variant="subtle"
            color="gray"
            aria-label={t('goals.remove', { skill })}
            onClick={() => remove.mutate({ skillId })}
          >
            <IconX size={16} aria-hidden />
          </ActionIcon>
        )}
      </Group>
    </Group>
  );
}
