import { Alert, PasswordInput, Text } from '@mantine/core';
import { IconCircleCheck } from '@tabler/icons-react';
import { useMutation, useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useSearchParams } from 'react-router';
import { getConfirmation, startConfirmation } from '#contract/confirmation.ts';
import type { OutputOf } from '#contract/endpoint.ts';
import { signCard } from '#contract/gates.ts';
import { call } from '#web/lib/api.ts';
import { errorText } from '#web/lib/error-text.ts';
import { problemText } from '#web/lib/problem-text.ts';
import { queryOf } from '#web/lib/queries.ts';
import { useSignedIn } from '#web/lib/session.ts';
import { useApiForm } from '#web/lib/use-api-form.ts';
import { Dialog } from '#web/ui/Dialog.tsx';
import { Facts } from '#web/ui/Facts.tsx';
import { FormDialog } from '#web/ui/FormDialog.tsx';
import { ErrorNotice, Loaded } from '#web/ui/states.tsx';
import { useRereadOnChange, type StepDialogProps } from './use-gates.ts';

export function SignDialog({ onClose, ...props }: StepDialogProps) {
  const { t } = useTranslation();
  const query = useQuery({ ...queryOf(getConfirmation, {}), staleTime: 0 });
  const [params, setParams] = useSearchParams();
  const [problem] = useState(params.get('problem'));
  function close() {
    const others = [...params].filter(([name]) => name !== 'sign' && name !== 'problem');
    if (others.length < params.size) setParams(others, { replace: true, preventScrollReset: true });
    onClose();
  }

  const ways = query.data;
  if (ways && (ways.takesPassword || ways.provider))
    return <Signing {...props} ways={ways} problem={problem} onClose={close} />;
  return (
    !query.isPending && (
      <Dialog title={t('gates.names.signature')} onClose={close}>
        <Loaded query={query}>{() => <ErrorNotice>{t('gates.cannotSign')}</ErrorNotice>}</Loaded>
      </Dialog>
    )
  );
}

interface Props extends StepDialogProps {
  ways: OutputOf<typeof getConfirmation>;
  /** The code of what went wrong at the provider. */
  problem: string | null;
}

/** Someone who came by single sign-on is sent to their provider, unless it has just failed and they have a password. */
function Signing({ card, step: { statement }, ways, problem, onClose }: Props) {
  const { t } = useTranslation();
  const { user } = useSignedIn();
  const { provider, isConfirmed, takesPassword } = ways;
  const usesPassword = !isConfirmed && takesPassword && (!provider || problem !== null);

  const form = useApiForm(signCard, {
    initialValues: { password: '' },
    toInput: ({ password }) => ({ id: card.id, statement, ...(usesPassword && { password }) }),
    onSuccess: onClose,
  });
  useRereadOnChange(form.errorCode);
  const leave = useMutation({
    mutationFn() {
      const back = new URLSearchParams(location.search);
      back.delete('problem');
      back.set('sign', String(card.id));
      return call(startConfirmation, { next: `${location.pathname}?${back}` });
    },
    onSuccess: ({ url }) => location.assign(url),
  });
  const leaving = {
    error: leave.error ? errorText(leave.error) : form.error,
    isPending: leave.isPending || leave.isSuccess,
    submit: () => leave.mutate(),
  };

  const signsNow = usesPassword || isConfirmed;
  return (
    <FormDialog
      title={t('gates.names.signature')}
      form={signsNow ? form : leaving}
      submitLabel={signsNow ? t('gates.actions.signature') : t('gates.confirmAt', { provider })}
      onClose={onClose}
    >
      <Text size="sm">{t('gates.signText')}</Text>
      <blockquote className="quoted" dir="auto">
        {statement}
      </blockquote>
      <Facts
        facts={[
          [t('gates.signer'), user.name],
          [t('gates.signedFor'), card.title],
        ]}
      />
      {problem && !isConfirmed && (
        <ErrorNotice>{problemText(problem, t('problems.ssoDenied'))}</ErrorNotice>
      )}
      {isConfirmed && (
        <Alert color="green" icon={<IconCircleCheck aria-hidden />}>
          {t('gates.confirmed', { provider })}
        </Alert>
      )}
      {usesPassword && (
        <PasswordInput
          label={t('gates.password')}
          description={t('gates.passwordText')}
          autoComplete="current-password"
          data-autofocus
          {...form.fields.getInputProps('password')}
        />
      )}
    </FormDialog>
  );
}
