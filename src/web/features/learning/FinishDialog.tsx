import { Button, Card, Group, Stack, Text, ThemeIcon } from '@mantine/core';
import { IconCheck } from '@tabler/icons-react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import type { OutputOf } from '#contract/endpoint.ts';
import type { completeCard } from '#contract/learning.ts';
import { listJobRoles } from '#contract/matching.ts';
import { paths } from '#rules/paths.ts';
import { LevelBars, useLevels } from '#web/entities/skill/levels.tsx';
import { useCanUse } from '#web/lib/session.ts';
import { Dialog } from '#web/ui/Dialog.tsx';

interface Props {
  title: string;
  skills: OutputOf<typeof completeCard>['skills'];
  onClose: () => void;
}

/** Says what a completion gained. */
export function FinishDialog({ title, skills, onClose }: Props) {
  const { t } = useTranslation();
  const canUse = useCanUse();
  const { nameOf } = useLevels();
  const showsMatches =
    canUse(listJobRoles) && skills.some(({ levelBefore, levelAfter }) => levelAfter > levelBefore);

  return (
    <Dialog centered title={t('learning.wellDone')} onClose={onClose}>
      <Stack>
        <Group wrap="nowrap">
          <ThemeIcon color="green" size={44} radius="xl">
            <IconCheck aria-hidden />
          </ThemeIcon>
          <Text>{t('learning.youCompleted', { title })}</Text>
        </Group>
        {skills.map(({ id, name, levelBefore, levelAfter }) => (
          <Card key={id} padding="sm">
            <Group justify="space-between" wrap="nowrap">
              <div>
                <Text size="sm" fw={600} dir="auto">
                  {name}
                </Text>
                <Text size="sm" c="dimmed">
                  {t(
                    levelAfter === levelBefore
                      ? 'learning.levelKept'
                      : levelBefore === 0
                        ? 'learning.levelNew'
                        : 'learning.levelRaised',
                    { before: nameOf(levelBefore), after: nameOf(levelAfter) },
                  )}
                </Text>
              </div>
              <LevelBars held={levelAfter} />
            </Group>
          </Card>
        ))}
        <Group justify="flex-end">
          <Button
            component={Link}
            to={paths.myLearning}
            variant={showsMatches ? 'default' : 'filled'}
          >
            {t('nav.myLearning')}
          </Button>
          {showsMatches && (
            <Button component={Link} to={paths.roles}>
              {t('learning.seeMatches')}
            </Button>
          )}
        </Group>
      </Stack>
    </Dialog>
  );
}
