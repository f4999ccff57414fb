import { Button, Text, UnstyledButton } from '@mantine/core';
import { IconCheck, IconFlag, IconLock, IconPlus } from '@tabler/icons-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { PlanStep, PlanView } from '#contract/plans.ts';
import { isStepDone, planLimits, takesSteps, type PlanState } from '#rules/plans.ts';
import { formatNumber } from '#web/lib/format.ts';
import { AddStepDialog } from './dialogs/ChoiceDialogs.tsx';
import classes from './plans.module.css';

/** A station on the line of steps or of phases. */
export function Marker(props: { status: PlanState; number: number; isTarget?: boolean }) {
  const { status, number, isTarget } = props;
  const isDone = isStepDone(props);
  const Picture = isDone ? IconCheck : status === 'LOCKED' ? IconLock : isTarget && IconFlag;
  return (
    <span className={classes.marker} data-status={isDone ? 'COMPLETED' : status} aria-hidden>
      {Picture ? <Picture size={16} stroke={2.2} /> : formatNumber(number)}
    </span>
  );
}

export function RoutePreview({ roles }: { roles: { id: number; title: string }[] }) {
  const { t } = useTranslation();
  return (
    <ol className={classes.line} aria-label={t('plans.steps')}>
      {roles.map(({ id, title }, index) => (
        <li key={id}>
          <div className={classes.stop}>
            <Marker status="DRAFT" number={index + 1} isTarget={index === roles.length - 1} />
            <Text fw={650} size="sm" dir="auto">
              {title}
            </Text>
          </div>
        </li>
      ))}
    </ol>
  );
}

interface Props {
  plan: PlanView;
  shown: PlanStep;
  onChoose: (roleId: number) => void;
}

export function StepLine({ plan, shown, onChoose }: Props) {
  const { t } = useTranslation();
  const [isAdding, setAdding] = useState(false);
  const { steps } = plan;
  const mayAdd =
    plan.actions.includes('edit') && takesSteps(plan) && steps.length < planLimits.steps;
  if (steps.length === 1 && !mayAdd) return null;
  return (
    <nav className={classes.route} aria-label={t('plans.steps')}>
      <ol className={classes.line}>
        {steps.map((step, index) => (
          <li key={step.role.id} data-done={isStepDone(step) || undefined}>
            <UnstyledButton
              className={classes.stop}
              aria-current={step === shown ? 'step' : undefined}
              onClick={() => onChoose(step.role.id)}
            >
              <Marker {...step} number={index + 1} isTarget={step === steps.at(-1)} />
              <span>
                <Text component="span" display="block" fw={650} size="sm" dir="auto">
                  {step.role.title}
                </Text>
                <Text component="span" display="block" size="xs" c="dimmed">
                  {t(`plans.states.${step.status}`)}
                </Text>
              </span>
            </UnstyledButton>
          </li>
        ))}
      </ol>
      {mayAdd && (
        <Button
          variant="subtle"
          size="xs"
          flex="none"
          leftSection={<IconPlus size={14} aria-hidden />}
          onClick={() => setAdding(true)}
        >
          {t('plans.addStep.button')}
        </Button>
      )}
      {isAdding && <AddStepDialog plan={plan} onClose={() => setAdding(false)} />}
    </nav>
  );
}
