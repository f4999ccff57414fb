import { Alert, Group, Text } from '@mantine/core';
import { IconEye, IconLock, IconTrophy, IconUsers } from '@tabler/icons-react';
import { useQuery } from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';
import { Navigate, useParams } from 'react-router';
import { getDevelopmentPlan, type PlanView } from '#contract/plans.ts';
import { paths } from '#rules/paths.ts';
import { currentStep } from '#rules/plans.ts';
import { useLevels } from '#web/entities/skill/levels.tsx';
import { formatList } from '#web/lib/format.ts';
import { queryOf } from '#web/lib/queries.ts';
import { useOpened } from '#web/lib/use-opened.ts';
import { Page } from '#web/ui/Page.tsx';
import { Loaded } from '#web/ui/states.tsx';
import { UnlockedDialog } from './dialogs/UnlockedDialog.tsx';
import { NewPlan } from './NewPlan.tsx';
import { Overview } from './Overview.tsx';
import { PlanBadge, planPath, planTitle } from './parts.tsx';
import { PlanActions } from './PlanActions.tsx';
import { StepView } from './step/StepView.tsx';
import { StepLine } from './StepLine.tsx';

export default function PlanPage() {
  const { roleId, planId } = useParams();
  return planId ? (
    <StoredPlan id={Number(planId)} roleId={Number(roleId)} />
  ) : (
    <NewPlan key={roleId} roleId={Number(roleId)} />
  );
}

function StoredPlan({ id, roleId }: { id: number; roleId: number }) {
  // Ratings, and other people's recommendations, arrive without the reader doing anything.
  const query = useQuery({ ...queryOf(getDevelopmentPlan, { id }), staleTime: 0 });
  return (
    <Loaded query={query} isPage>
      {(plan) =>
        plan.role.id === roleId ? <Plan plan={plan} /> : <Navigate to={planPath(plan)} replace />
      }
    </Loaded>
  );
}

function Audience({ plan }: { plan: PlanView }) {
  const { t } = useTranslation();
  const names = plan.sharedActionPlans.flatMap((one) => (one.isShared ? one.person.name : []));
  const [Picture, text] = plan.isShared
    ? [IconEye, t('plans.sharedBy', { name: plan.owner.name })]
    : names.length > 0
      ? [IconUsers, t('plans.sharedWith', { names: formatList(names) })]
      : [IconLock, t('plans.private')];
  return (
    <Group gap={6} wrap="nowrap">
      <Picture size={16} style={{ flex: 'none' }} aria-hidden />
      <Text size="sm">{text}</Text>
    </Group>
  );
}

function Plan({ plan }: { plan: PlanView }) {
  const { t } = useTranslation();
  // Loaded with the page. A dialog that had to wait for them would hide its own button, and lose the focus.
  useLevels();
  const [chosenId, choose] = useOpened('step');
  const step = plan.steps.find(({ role }) => role.id === chosenId) ?? currentStep(plan.steps);
  return (
    <Page
      title={planTitle(plan)}
      back={{ to: paths.plans, label: t('plans.all') }}
      description={
        <Group gap="sm" mt={6}>
          <PlanBadge status={plan.status} />
          <Audience plan={plan} />
        </Group>
      }
      actions={<PlanActions plan={plan} />}
    >
      {plan.status === 'COMPLETED' && (
        <Alert color="green" icon={<IconTrophy aria-hidden />} title={t('plans.completed')}>
          {!plan.isShared && t(`plans.completedText.${plan.kind}`)}
        </Alert>
      )}
      <Overview plan={plan} />
      {step && (
        <>
          {plan.kind === 'career' && <StepLine plan={plan} shown={step} onChoose={choose} />}
          <StepView key={step.role.id} plan={plan} step={step} />
        </>
      )}
      {!plan.isShared && <UnlockedDialog plan={plan} onShow={() => choose()} />}
    </Page>
  );
}
