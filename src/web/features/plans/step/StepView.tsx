import { Alert, Anchor, Button, Group, Stack, Text, Title } from '@mantine/core';
import { IconCircleCheck, IconLock, IconPlus, IconRoute } from '@tabler/icons-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { paths } from '#rules/paths.ts';
import { isRemovable } from '#rules/plans.ts';
import { ConfirmDialog } from '#web/ui/ConfirmDialog.tsx';
import { Empty } from '#web/ui/states.tsx';
import { AddSkillDialog } from '../dialogs/AddSkillDialog.tsx';
import { Checkins, Mentors, Projects } from './Companions.tsx';
import { DraftButton, MissingSkills } from './MissingSkills.tsx';
import { Phases } from './Phases.tsx';
import { mayEdit, useChange, type StepProps } from './step-props.ts';
import classes from '../plans.module.css';

export function StepView(props: StepProps) {
  const { t } = useTranslation();
  const { plan, step } = props;
  const { role, match, status } = step;
  const [dialog, setDialog] = useState<'skill' | 'remove'>();
  const close = () => setDialog(undefined);
  const { change, isPending } = useChange(plan, close);
  const before = plan.steps[plan.steps.indexOf(step) - 1];
  const isBare = step.phases.length === 0 && step.missingSkills.length === 0;

  return (
    <div className={classes.step}>
      <Stack component="section" gap="lg" tabIndex={-1} data-focus-home>
        <Group justify="space-between" align="flex-start" gap="xs">
          <div>
            <Title order={2}>
              <Anchor component={Link} to={paths.role(role.id)} inherit c="inherit">
                <bdi>{role.title}</bdi>
              </Anchor>
            </Title>
            {match && step !== plan.steps.at(-1) && (
              <Text size="sm" c="dimmed">
                {t(
                  match.planned.score > match.now.score
                    ? 'plans.match.step'
                    : 'plans.match.stepNow',
                  {
                    now: match.now.score,
                    planned: match.planned.score,
                  },
                )}
              </Text>
            )}
          </div>
          <Group gap="xs">
            {!plan.isShared && isRemovable(plan, step) && (
              <Button variant="subtle" color="gray" size="xs" onClick={() => setDialog('remove')}>
                {t('plans.removeStep.button')}
              </Button>
            )}
            {mayEdit(props) && (
              <>
                <DraftButton plan={plan} />
                <Button
                  variant="light"
                  size="xs"
                  leftSection={<IconPlus size={14} aria-hidden />}
                  onClick={() => setDialog('skill')}
                >
                  {t('plans.addSkill.button')}
                </Button>
              </>
            )}
          </Group>
        </Group>
        {status === 'LOCKED' && before && plan.status !== 'FINISHED' && (
          <Alert color="gray" icon={<IconLock aria-hidden />}>
            {t('plans.stepLocked', { role: before.role.title })}
          </Alert>
        )}
        <MissingSkills {...props} />
        {isBare && (
          <Empty
            icon={status === 'NO_SKILL_GAPS' ? IconCircleCheck : IconRoute}
            title={t(status === 'NO_SKILL_GAPS' ? 'plans.noGaps' : 'plans.nothingPlanned')}
            text={mayEdit(props) ? t('plans.noGapsText') : undefined}
          />
        )}
        <Phases {...props} />
      </Stack>
      <Stack gap="lg">
        <Mentors {...props} />
        <Projects {...props} />
        <Checkins plan={plan} />
      </Stack>
      {dialog === 'skill' && <AddSkillDialog {...props} onClose={close} />}
      {dialog === 'remove' && (
        <ConfirmDialog
          title={t('plans.removeStep.title')}
          text={t('plans.removeStep.text', { role: role.title })}
          confirmLabel={t('plans.removeStep.button')}
          isPending={isPending}
          onConfirm={() => change({ type: 'removeStep', roleId: role.id })}
          onClose={close}
        />
      )}
    </div>
  );
}
