import { Button, Card, Group, Stack, Text, ThemeIcon } from '@mantine/core';
import { IconCheck } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { listJobRoles } from '#contract/job-roles.ts';
import type { Gains } from '#contract/learning.ts';
import { paths } from '#rules/paths.ts';
import { EarnedCertificate } from '#web/entities/certificate/EarnedCertificate.tsx';
import { LevelBars, useLevels } from '#web/entities/skill/levels.tsx';
import { useCanUse } from '#web/lib/session.ts';
import { Dialog } from '#web/ui/Dialog.tsx';

interface Props {
  cardId: number;
  title: string;
  score: number | null;
  /** The page behind it shows the answers that were given. */
  hasAnswers: boolean;
  skills: Gains;
  onClose: () => void;
}

/** Says what a completion gained. */
export function FinishDialog({ cardId, title, score, hasAnswers, skills, onClose }: Props) {
  const { t } = useTranslation();
  return (
    <Dialog centered title={t('learning.wellDone')} onClose={onClose}>
      <Stack>
        <Group wrap="nowrap">
          <ThemeIcon color="green" size={44} radius="xl">
            <IconCheck aria-hidden />
          </ThemeIcon>
          <div>
            <Text>{t('learning.youCompleted', { title })}</Text>
            {score !== null && <Text fw={650}>{t('learning.youScored', { score })}</Text>}
          </div>
        </Group>
        <EarnedCertificate cardId={cardId} />
        <WhatWasGained skills={skills} justify="flex-end">
          {hasAnswers && (
            <Button variant="default" onClick={onClose}>
              {t('learning.seeAnswers')}
            </Button>
          )}
        </WhatWasGained>
      </Stack>
    </Dialog>
  );
}

/** The skills, and where to go next. */
export function WhatWasGained({
  skills,
  justify,
  children,
}: {
  skills: Gains;
  justify: 'flex-end' | 'center';
  /** More places to go. */
  children?: ReactNode;
}) {
  const { t } = useTranslation();
  const canUse = useCanUse();
  const { nameOf } = useLevels();
  const showsMatches =
    canUse(listJobRoles) && skills.some(({ levelBefore, levelAfter }) => levelAfter > levelBefore);

  return (
    <>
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
      <Group justify={justify}>
        {children}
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
    </>
  );
}
