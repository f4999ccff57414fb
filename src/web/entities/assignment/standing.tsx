import { Button, type ButtonProps } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { useQuery } from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';
import { getAssignment, withdrawWholeAssignment, type Assignment } from '#contract/assignments.ts';
import { confirmDone, queryOf, useAction } from '#web/lib/queries.ts';
import { ConfirmDialog } from '#web/ui/ConfirmDialog.tsx';
import { Working } from '#web/ui/Working.tsx';

/** It is read again every second while it is being sent. */
export const useAssignment = (id: number) =>
  useQuery({
    ...queryOf(getAssignment, { id }),
    refetchInterval: ({ state }) => (state.data?.state === 'sending' ? 1000 : false),
  });

export function SendingProgress({ sending }: Pick<Assignment, 'sending'>) {
  const { t } = useTranslation();
  if (!sending) return null;
  return (
    <Working
      label={t('assigning.sending', { done: sending.done, count: sending.total })}
      text={t('common.carriesOn')}
      percent={(100 * sending.done) / sending.total}
    />
  );
}

export function WithdrawAll({ assignment, ...button }: { assignment: Assignment } & ButtonProps) {
  const { t } = useTranslation();
  const [isAsking, asking] = useDisclosure();
  const withdraw = useAction(withdrawWholeAssignment, () => {
    asking.close();
    confirmDone(t('assignments.withdrawn'));
  });
  if (!assignment.actions.includes('withdraw')) return null;
  return (
    <>
      <Button variant="default" {...button} onClick={asking.open}>
        {t('assigning.withdrawAll')}
      </Button>
      {isAsking && (
        <ConfirmDialog
          title={t('assignments.withdrawTitle')}
          text={t('assigning.withdrawAllText', { title: assignment.card.title })}
          confirmLabel={t('assignments.withdraw')}
          isPending={withdraw.isPending}
          onConfirm={() => withdraw.mutate({ id: assignment.id })}
          onClose={asking.close}
        />
      )}
    </>
  );
}
