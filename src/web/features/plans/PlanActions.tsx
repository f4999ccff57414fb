import { Button } from '@mantine/core';
import { IconMessages, IconShare } from '@tabler/icons-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Link, useNavigate } from 'react-router';
import { deletePlan, finishPlan, startPlan, type PlanView } from '#contract/plans.ts';
import { paths } from '#rules/paths.ts';
import { currentStep } from '#rules/plans.ts';
import { call } from '#web/lib/api.ts';
import { confirmDone, refreshAll, reportFailure, useAction } from '#web/lib/queries.ts';
import { ConfirmDialog } from '#web/ui/ConfirmDialog.tsx';
import { ShareDialog } from './dialogs/ShareDialog.tsx';
import { isAhead } from './step/ContentRow.tsx';

function nextCard({ steps }: PlanView) {
  const phase = currentStep(steps)?.phases.find(({ status }) => status === 'IN_PROGRESS');
  const open = phase?.skills.filter(({ state }) => state === 'open') ?? [];
  return open.flatMap(({ contents }) => contents).find(isAhead)?.card;
}

export function PlanActions({ plan }: { plan: PlanView }) {
  const { t } = useTranslation();
  const navigate = useNavigate();
  const [dialog, setDialog] = useState<'share' | 'finish' | 'delete'>();
  const close = () => setDialog(undefined);
  const start = useAction(startPlan, () => confirmDone(t('plans.started')));
  const finish = useAction(finishPlan, close);
  const { id, status, actions } = plan;
  const next = status === 'IN_PROGRESS' && !actions.includes('start') && nextCard(plan);

  // The page is left first, so that it does not ask for what has gone.
  async function remove() {
    close();
    await call(deletePlan, { id });
    await navigate(paths.plans, { flushSync: true });
    confirmDone(t('plans.deleted'));
    await refreshAll();
  }

  if (plan.isShared)
    return plan.sharedActionPlans.map(
      ({ conversationId }) =>
        conversationId && (
          <Button
            key={conversationId}
            component={Link}
            to={paths.checkin(conversationId)}
            leftSection={<IconMessages size={16} aria-hidden />}
          >
            {t('checkin.open')}
          </Button>
        ),
    );

  return (
    <>
      {actions.includes('delete') && (
        <Button variant="default" onClick={() => setDialog('delete')}>
          {t('common.delete')}
        </Button>
      )}
      <Button
        variant="default"
        leftSection={<IconShare size={16} aria-hidden />}
        onClick={() => setDialog('share')}
      >
        {t('plans.share.button')}
      </Button>
      {actions.includes('finish') && (
        <Button
          variant={status === 'COMPLETED' ? 'filled' : 'default'}
          onClick={() => setDialog('finish')}
        >
          {t('plans.finish.button')}
        </Button>
      )}
      {actions.includes('start') && (
        <Button loading={start.isPending} onClick={() => start.mutate({ id })}>
          {t(status === 'DRAFT' ? 'plans.start' : 'plans.startPhases')}
        </Button>
      )}
      {next && (
        <Button component={Link} to={paths.card(next)}>
          {t('plans.continue')}
        </Button>
      )}
      {dialog === 'share' && <ShareDialog plan={plan} onClose={close} />}
      {dialog === 'finish' && (
        <ConfirmDialog
          title={t('plans.finish.title')}
          text={t(status === 'COMPLETED' ? 'plans.finish.text' : 'plans.finish.earlyText')}
          confirmLabel={t('plans.finish.button')}
          isHarmless={status === 'COMPLETED'}
          isPending={finish.isPending}
          onConfirm={() => finish.mutate({ id })}
          onClose={close}
        />
      )}
      {dialog === 'delete' && (
        <ConfirmDialog
          title={t('plans.delete.title')}
          text={t('plans.delete.text')}
          confirmLabel={t('plans.delete.button')}
          onConfirm={() => void remove().catch(reportFailure)}
          onClose={close}
        />
      )}
    </>
  );
}
