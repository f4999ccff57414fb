import { Button } from '@mantine/core';
import { useMutation } from '@tanstack/react-query';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useNavigate } from 'react-router';
import type { Opportunity } from '#contract/opportunities.ts';
import { deleteVacancy, setVacancyStatus } from '#contract/vacancies.ts';
import { paths } from '#rules/paths.ts';
import { call } from '#web/lib/api.ts';
import { confirmDone, queryClient, reportFailure, useAction } from '#web/lib/queries.ts';
import { ConfirmDialog } from '#web/ui/ConfirmDialog.tsx';

/** The steps from a vacancy's present status. */
export function VacancyActions({ vacancy }: { vacancy: Opportunity }) {
  const { t } = useTranslation();
  const { id, status, title } = vacancy;
  const [isAsking, setIsAsking] = useState(false);
  const change = useAction(setVacancyStatus, ({ phase }) => {
    setIsAsking(false);
    confirmDone(t(`vacancies.became.${phase}`));
  });
  const onClose = () => setIsAsking(false);

  return (
    <>
      {status !== 'closed' && (
        <Button variant="default" onClick={() => setIsAsking(true)}>
          {t(status === 'draft' ? 'vacancies.delete.action' : 'vacancies.close.action')}
        </Button>
      )}
      {status !== 'published' && (
        <Button
          loading={change.isPending}
          onClick={() => change.mutate({ id, status: 'published' })}
        >
          {t(status === 'draft' ? 'vacancies.publish' : 'vacancies.reopen')}
        </Button>
      )}
      {isAsking && status === 'draft' && <DeleteDialog vacancy={vacancy} onClose={onClose} />}
      {isAsking && status === 'published' && (
        <ConfirmDialog
          title={t('vacancies.close.title', { title })}
          text={t('vacancies.close.text')}
          confirmLabel={t('vacancies.close.action')}
          isPending={change.isPending}
          onConfirm={() => change.mutate({ id, status: 'closed' })}
          onClose={onClose}
        />
      )}
    </>
  );
}

function DeleteDialog({ vacancy, onClose }: { vacancy: Opportunity; onClose: () => void }) {
  const { t } = useTranslation();
  const navigate = useNavigate();
  const remove = useMutation({
    mutationFn: () => call(deleteVacancy, { id: vacancy.id }),
    async onSuccess() {
      // This page stays until the list's code has loaded, and must not ask again for what has gone.
      await queryClient.invalidateQueries({ refetchType: 'none' });
      await navigate(paths.sourcing, { replace: true });
    },
    onError: reportFailure,
  });
  return (
    <ConfirmDialog
      title={t('vacancies.delete.title', { title: vacancy.title })}
      text={t('vacancies.delete.text')}
      confirmLabel={t('vacancies.delete.action')}
      isPending={remove.isPending}
      onConfirm={() => remove.mutate()}
      onClose={onClose}
    />
  );
}
