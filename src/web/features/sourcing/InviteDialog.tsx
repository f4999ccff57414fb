import { Text, Textarea } from '@mantine/core';
import { useTranslation } from 'react-i18next';
import { inviteCandidates, type Candidate } from '#contract/sourcing.ts';
import { formatList } from '#web/lib/format.ts';
import { confirmDone } from '#web/lib/queries.ts';
import { useApiForm } from '#web/lib/use-api-form.ts';
import { FormDialog } from '#web/ui/FormDialog.tsx';
import { nameOf } from './candidate.tsx';

interface Props {
  vacancyId: number;
  candidates: Candidate[];
  onSent?: () => void;
  onClose: () => void;
}

export function InviteDialog({ vacancyId, candidates, onSent, onClose }: Props) {
  const { t } = useTranslation();
  const count = candidates.length;
  const form = useApiForm(inviteCandidates, {
    initialValues: { message: '' },
    toInput: (values) => ({ ...values, vacancyId, candidateIds: candidates.map(({ id }) => id) }),
    onSuccess() {
      confirmDone(t('sourcing.invite.sent', { count }));
      onClose();
      onSent?.();
    },
  });
  return (
    <FormDialog
      title={t('sourcing.invite.title', { count })}
      form={form}
      submitLabel={t('sourcing.invite.send', { count })}
      onClose={onClose}
    >
      <Text size="sm" fw={600} dir="auto">
        {formatList(candidates.map(nameOf))}
      </Text>
      <Text size="sm">
        {t(candidates[0]?.person ? 'sourcing.invite.text' : 'sourcing.invite.hiddenText')}
      </Text>
      <Textarea
        label={t('sourcing.invite.message')}
        dir="auto"
        autosize
        minRows={3}
        data-autofocus
        {...form.fields.getInputProps('message')}
      />
    </FormDialog>
  );
}
