import { Button, Card, Group, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { listJobRoles } from '#contract/job-roles.ts';
import type { Gains } from '#contract/learning.ts';
import { paths } from '#rules/paths.ts';
import { LevelBars, useLevels } from '#web/entities/skill/levels.tsx';
import { useCanUse } from '#web/lib/session.ts';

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
