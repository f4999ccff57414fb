import { Card, Group, Stack, Text } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';
import { removeGoal, setGoal } from '#contract/goals.ts';
import { getOwnStanding } from '#contract/skill-directory.ts';
import { EvidenceList } from '#web/entities/skill/EvidenceList.tsx';
import { LevelBars, LevelSelect, useLevels } from '#web/entities/skill/levels.tsx';
import { OwnLevelSelect } from '#web/entities/skill/OwnLevelSelect.tsx';
import { queryOf, useAction } from '#web/lib/queries.ts';
import { useCanUse } from '#web/lib/session.ts';
import { Loaded } from '#web/ui/states.tsx';

/** One's level in a skill and what it rests on, with one's own rating and goal to change. */
export function OwnStanding({
  skill,
}: {
  skill: { id: number; name: string; isRetired: boolean };
}) {
  const { t } = useTranslation();
  const { nameOf } = useLevels();
  const mayChange = useCanUse()(setGoal) && !skill.isRetired;
  const skillId = skill.id;
  const query = useQuery(queryOf(getOwnStanding, { skillId }));
  const save = useAction(setGoal);
  const remove = useAction(removeGoal);

  return (
    <Loaded query={query}>
      {({ level, goal, evidence }) => (
        <Card component="section" aria-label={t('skillPage.own')}>
          <Group justify="space-between" align="flex-start">
            <Stack gap={2} flex="1 1 14rem">
              <Text size="sm" c="dimmed">
                {t('skillPage.own')}
              </Text>
              <Group gap="xs">
                <LevelBars held={level} needed={goal ?? 0} />
                <Text fw={650}>{nameOf(level)}</Text>
              </Group>
              <EvidenceList evidence={evidence} />
            </Stack>
            {mayChange && (
              <Group gap="xs">
                <OwnLevelSelect label={t('skills.ownLevel')} skill={skill} evidence={evidence} />
                <LevelSelect
                  size="xs"
                  w={140}
                  label={t('skillPage.goal')}
                  noneLabel={t('skillPage.noGoal')}
                  value={save.isPending ? save.variables.level : remove.isPending ? 0 : (goal ?? 0)}
                  onChange={(chosen) =>
                    chosen > 0
                      ? save.mutate({ skillId, level: chosen })
                      : remove.mutate({ skillId })
                  }
                />
              </Group>
            )}
          </Group>
        </Card>
      )}
    </Loaded>
  );
}
