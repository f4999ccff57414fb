import { Anchor, Card, Group, Stack, Text } from '@mantine/core';
import { IconArrowRight } from '@tabler/icons-react';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { PlanStep, PlanView } from '#contract/plans.ts';
import { isClosed, skillsOf } from '#rules/plans.ts';
import { MatchRing } from '#web/entities/match/MatchRing.tsx';
import { formatDay, formatDuration, formatNumber, useDates } from '#web/lib/format.ts';
import { PaceDialog } from './dialogs/PaceDialog.tsx';
import classes from './plans.module.css';

function Figure(props: { label: string; value: string; children?: ReactNode }) {
  return (
    <div>
      <Text component="dt" size="sm" c="dimmed">
        {props.label}
      </Text>
      <dd>
        <Text fz="1.25rem" fw={650} lh={1.4}>
          {props.value}
        </Text>
        <Text size="xs" c="dimmed">
          {props.children}
        </Text>
      </dd>
    </div>
  );
}

function Forecast({ plan, match }: { plan: PlanView; match: NonNullable<PlanStep['match']> }) {
  const { t } = useTranslation();
  const { now, fromContent, planned } = match;
  const rises = planned.score > now.score;
  const isAllTaught = plan.steps
    .flatMap(skillsOf)
    .every(({ coverage }) => !coverage || coverage === 'planned');
  const ring = (label: string, score: typeof now) => (
    <Stack component="figure" gap={2} align="center" m={0} aria-label={label}>
      <MatchRing {...score} size={76} />
      <Text size="xs" c="dimmed" ta="center" aria-hidden>
        {label}
      </Text>
    </Stack>
  );
  return (
    <Group gap="md" className={classes.forecast}>
      <Group gap="xs" wrap="nowrap" align="flex-start">
        {ring(t('plans.match.now'), now)}
        {rises && (
          <>
            <IconArrowRight size={20} className={`directional ${classes.arrow}`} aria-hidden />
            {ring(t('plans.match.planned'), planned)}
          </>
        )}
      </Group>
      <Stack gap={2} flex="1 1 10rem">
        <Text fw={650}>{t('plans.match.with', { role: plan.role.title })}</Text>
        {plan.startScore !== null && plan.startScore !== now.score && (
          <Text size="sm" c="dimmed">
            {t('plans.match.started', { score: plan.startScore })}
          </Text>
        )}
        {rises && (
          <Text size="sm" c="dimmed">
            {isAllTaught
              ? t('plans.match.allFromContent')
              : fromContent.score > now.score
                ? t('plans.match.partFromContent', { score: fromContent.score })
                : t('plans.match.noneFromContent')}
          </Text>
        )}
      </Stack>
    </Group>
  );
}

/** Where the plan leads, how much is left, and when it would be done. */
export function Overview({ plan }: { plan: PlanView }) {
  const { t } = useTranslation();
  const dates = useDates();
  const [isPacing, setPacing] = useState(false);
  const { status, pace, minutesLeft, likelyFinish, doneCount, skillCount } = plan;
  const match = plan.steps.at(-1)?.match;
  const closedAt = plan.completedAt ?? plan.finishedAt;
  const weekly = t('plans.pace.weekly', { duration: formatDuration(pace.weeklyMinutes) });
  return (
    <Card className={classes.overview}>
      {match && <Forecast plan={plan} match={match} />}
      <dl className={classes.figures}>
        <Figure
          label={t(status === 'DRAFT' ? 'plans.figures.skills' : 'plans.figures.reached')}
          value={
            status === 'DRAFT'
              ? formatNumber(skillCount)
              : t('plans.figures.someOf', { done: doneCount, total: skillCount })
          }
        />
        {isClosed(plan) ? (
          closedAt && (
            <Figure
              label={t(plan.completedAt ? 'plans.states.COMPLETED' : 'plans.states.FINISHED')}
              value={dates.date(closedAt)}
            />
          )
        ) : (
          <>
            <Figure label={t('plans.figures.left')} value={formatDuration(minutesLeft)} />
            <Figure
              label={t('plans.figures.finish')}
              value={likelyFinish ? formatDay(likelyFinish) : t('plans.figures.noDay')}
            >
              {plan.actions.includes('edit') ? (
                <Anchor component="button" type="button" inherit onClick={() => setPacing(true)}>
                  {weekly}
                </Anchor>
              ) : (
                weekly
              )}
            </Figure>
          </>
        )}
      </dl>
      {isPacing && <PaceDialog plan={plan} onClose={() => setPacing(false)} />}
    </Card>
  );
}
