import { Button, Checkbox, Text, Textarea } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { useState, type ComponentType } from 'react';
import { useTranslation } from 'react-i18next';
import { useSearchParams } from 'react-router';
import { acknowledgeCard, askApproval, withdrawRequest } from '#contract/gates.ts';
import { isCardGate, type ApprovalGate, type CardGate, type Gate } from '#rules/gates.ts';
import { approverNames } from '#web/entities/approval/approver-names.ts';
import { confirmDone, useAction } from '#web/lib/queries.ts';
import { useApiForm } from '#web/lib/use-api-form.ts';
import { FormDialog } from '#web/ui/FormDialog.tsx';
import { EvaluationDialog } from './EvaluationDialog.tsx';
import { SignDialog } from './SignDialog.tsx';
import { useRereadOnChange, type StepDialogProps } from './use-gates.ts';

const dialogs: Record<Exclude<Gate, CardGate>, ComponentType<StepDialogProps>> = {
  enrolmentApproval: AskDialog,
  evaluation: EvaluationDialog,
  acknowledgement: AcknowledgeDialog,
  signature: SignDialog,
  completionApproval: AskDialog,
};

/** What the learner can do at one gate now, if anything. */
export function StepAction({ card, step }: Omit<StepDialogProps, 'onClose'>) {
  const { t } = useTranslation();
  const { gate, state, request } = step;
  // Back from their provider, a signer carries on where they were.
  const [params] = useSearchParams();
  const [isOpen, dialog] = useDisclosure(
    gate === 'signature' && params.get('sign') === String(card.id),
  );
  const withdraw = useAction(withdrawRequest, () => confirmDone(t('gates.withdrawn')));

  if (gate === 'enrolmentApproval' && state === 'waiting')
    return (
      <Button
        variant="default"
        loading={withdraw.isPending}
        onClick={() => withdraw.mutate({ id: card.id })}
      >
        {t('gates.withdraw')}
      </Button>
    );
  if (state !== 'due' || isCardGate(gate)) return null;
  const StepDialog = dialogs[gate];
  return (
    <>
      <Button onClick={dialog.open}>
        {t(request ? 'gates.askAgain' : `gates.actions.${gate}`)}
      </Button>
      {isOpen && <StepDialog card={card} step={step} onClose={dialog.close} />}
    </>
  );
}

function AskDialog({ card, step, onClose }: StepDialogProps) {
  const { t } = useTranslation();
  const gate: ApprovalGate = step.gate === 'enrolmentApproval' ? step.gate : 'completionApproval';
  const form = useApiForm(askApproval, {
    initialValues: { message: '' },
    toInput: ({ message }) => ({ id: card.id, gate, message }),
    onSuccess: onClose,
  });
  return (
    <FormDialog
      title={t(`gates.names.${gate}`)}
      form={form}
      submitLabel={t('gates.sendRequest')}
      onClose={onClose}
    >
      <Text>{t('gates.askText', { title: card.title, names: approverNames(step) })}</Text>
      <Textarea
        label={t('gates.message')}
        description={t('gates.messageText')}
        autosize
        minRows={3}
        dir="auto"
        data-autofocus
        {...form.fields.getInputProps('message')}
      />
    </FormDialog>
  );
}

function AcknowledgeDialog({ card, step: { statement }, onClose }: StepDialogProps) {
  const { t } = useTranslation();
  // The words that were agreed to, so that the tick goes if they change.
  const [agreed, setAgreed] = useState<string>();
  const [isUnticked, setUnticked] = useState(false);
  const form = useApiForm(acknowledgeCard, {
    initialValues: {},
    toInput: () => ({ id: card.id, statement }),
    onSuccess: onClose,
  });
  useRereadOnChange(form.errorCode);
  const submit = () => (agreed === statement ? form.submit('') : setUnticked(true));

  return (
    <FormDialog
      title={t('gates.names.acknowledgement')}
      form={{ ...form, submit }}
      submitLabel={t('gates.actions.acknowledgement')}
      onClose={onClose}
    >
      <blockquote className="quoted" dir="auto">
        {statement}
      </blockquote>
      <Checkbox
        label={t('gates.agree')}
        checked={agreed === statement}
        error={isUnticked && agreed !== statement && t('gates.tickFirst')}
        onChange={(event) => setAgreed(event.currentTarget.checked ? statement : undefined)}
      />
    </FormDialog>
  );
}
