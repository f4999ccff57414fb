import { Card, Group, Text, Title } from '@mantine/core';
import { useTranslation } from 'react-i18next';
import type { PlanPhase } from '#contract/plans.ts';
import { showsProgress } from '#rules/plans.ts';
import { joinFacts } from '#web/lib/facts.ts';
import { formatDuration } from '#web/lib/format.ts';
import { PlanBadge } from '../parts.tsx';
import { Marker } from '../StepLine.tsx';
import { SkillRow } from './SkillRow.tsx';
import type { StepProps } from './step-props.ts';
import classes from '../plans.module.css';

export function Phases(props: StepProps) {
  const { t } = useTranslation();
  const { plan, step } = props;

  function factsOf(phase: PlanPhase) {
    const counted = phase.skills.filter(({ state }) => state !== 'dropped');
    const done = counted.filter(({ state }) => state === 'done').length;
    const { minutesLeft } = phase;
    return [
      showsProgress(plan, phase)
        ? t('plans.skillsReached', { done, count: counted.length })
        : t('plans.skillsPlanned', { count: counted.length }),
      minutesLeft > 0 && t('plans.timeLeft', { duration: formatDuration(minutesLeft) }),
    ];
  }

  if (step.phases.length === 0) return null;
  return (
    <ol className={classes.phases}>
      {step.phases.map((phase, index) => (
        <li key={phase.phase} data-done={phase.status === 'COMPLETED' || undefined}>
          <Group gap="sm" wrap="nowrap" mb="xs">
            <Marker status={phase.status} number={index + 1} />
            <Group gap="0 0.75rem" flex={1} align="baseline">
              <Title order={3}>{t('plans.phase', { number: index + 1 })}</Title>
              <Text size="sm" c="dimmed">
                {joinFacts(factsOf(phase))}
              </Text>
            </Group>
            {plan.status !== 'DRAFT' && <PlanBadge status={phase.status} />}
          </Group>
          <Card padding={0} className="divided">
            {phase.skills.map((planned) => (
              <SkillRow key={planned.skill.id} {...props} phase={phase} planned={planned} />
            ))}
          </Card>
        </li>
      ))}
    </ol>
  );
}
