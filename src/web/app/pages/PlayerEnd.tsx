import { Button, Card, Group, RingProgress, Stack, Text, ThemeIcon, Title } from '@mantine/core';
import { IconTrophy } from '@tabler/icons-react';
import { useQuery } from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import type { Card as CardData } from '#contract/content.ts';
import { getProgress } from '#contract/learning.ts';
import type { Plan } from '#contract/outlines.ts';
import { paths } from '#rules/paths.ts';
import { EarnedCertificate } from '#web/entities/certificate/EarnedCertificate.tsx';
import Purchase from '#web/features/billing/Purchase.tsx';
import Gates from '#web/features/gates/Gates.tsx';
import { WhatWasGained } from '#web/features/learning/WhatWasGained.tsx';
import { JoinButton, needsJoining } from '#web/features/outlines/JoinButton.tsx';
import { doneText, stepsIn } from '#web/features/outlines/plan.ts';
import { ScoreNotices } from '#web/features/outlines/ScoreNotices.tsx';
import { WaitNotice } from '#web/features/outlines/WaitNotice.tsx';
import { formatDuration, formatNumber } from '#web/lib/format.ts';
import { formatPercent } from '#web/lib/percent.ts';
import { queryOf } from '#web/lib/queries.ts';
import { useHeadingFocus } from '#web/ui/Page.tsx';
import classes from './Player.module.css';

interface Props {
  card: CardData;
  plan: Plan;
  linkTo: (cardId: number) => string;
}

/** What comes after the last step: what was gained, or else what is left. */
export function PlayerEnd(props: Props) {
  const { t } = useTranslation();
  const heading = useHeadingFocus();
  const { root } = props.plan;
  const isComplete = root.state === 'completed';
  if (root.gated)
    return <Gates card={props.card}>{props.card.isPaid && <Purchase card={props.card} />}</Gates>;
  return (
    <Card p={{ base: 'md', sm: 'xl' }}>
      <Stack gap="lg" maw={480} w="100%" mx="auto" py="md">
        <Stack align="center" gap="sm" ta="center">
          {isComplete ? (
            <ThemeIcon color="green" size={80} radius={80} className={classes.badge}>
              <IconTrophy size={40} stroke={1.5} aria-hidden />
            </ThemeIcon>
          ) : (
            <RingProgress
              size={96}
              thickness={9}
              rootColor="var(--track)"
              sections={[{ value: root.percent, color: 'brand' }]}
              aria-hidden
            />
          )}
          <Title ref={heading} order={2} size="h1" tabIndex={-1} className={classes.stepTitle}>
            {t(isComplete ? 'learning.wellDone' : 'outlines.player.soFar')}
          </Title>
          <Text>
            {isComplete ? t('learning.youCompleted', { title: root.title }) : doneText(root)}
          </Text>
        </Stack>
        {isComplete ? <Gained {...props} /> : <Left {...props} />}
      </Stack>
    </Card>
  );
}

function Gained({ card, plan }: Props) {
  const { t } = useTranslation();
  const score = useQuery(queryOf(getProgress, { id: card.id })).data?.score ?? null;
  const done = stepsIn(plan).filter(({ item }) => item.state === 'completed');
  const minutes = done.reduce((sum, { item }) => sum + (item.card.durationMinutes ?? 0), 0);
  const figures = [
    done.length > 1 && { label: t('outlines.player.steps'), value: formatNumber(done.length) },
    minutes > 0 && { label: t('outlines.player.time'), value: formatDuration(minutes) },
    score !== null && {
      label: t('outlines.player.score'),
      value: formatPercent(score, 1),
    },
  ].filter((figure) => figure !== false);

  return (
    <>
      <Group justify="center" gap="xl" ta="center">
        {figures.map(({ label, value }) => (
          <div key={label}>
            <Text size="xl" fw={650}>
              {value}
            </Text>
            <Text size="sm" c="dimmed">
              {label}
            </Text>
          </div>
        ))}
      </Group>
      <Stack gap="sm">
        <EarnedCertificate cardId={card.id} />
        <WhatWasGained skills={plan.skills} justify="center" />
      </Stack>
    </>
  );
}

function Left({ card, plan, linkTo }: Props) {
  const { t } = useTranslation();
  return (
    <>
      <WaitNotice plan={plan} />
      <ScoreNotices plan={plan} linkTo={linkTo} />
      <Group justify="center">
        <Button component={Link} to={paths.card(card)} variant="default">
          {t('outlines.player.overview')}
        </Button>
        {needsJoining(plan) ? (
          <JoinButton plan={plan} />
        ) : (
          plan.resumeId && (
            <Button component={Link} to={linkTo(plan.resumeId)}>
              {t('learning.continue')}
            </Button>
          )
        )}
      </Group>
    </>
  );
}
