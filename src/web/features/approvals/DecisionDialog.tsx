import { List, Textarea } from '@mantine/core';
import { useTranslation } from 'react-i18next';
import { decideApprovals, type Approval } from '#contract/approvals.ts';
import { confirmDone } from '#web/lib/queries.ts';
import { useApiForm } from '#web/lib/use-api-form.ts';
import { FormDialog } from '#web/ui/FormDialog.tsx';

export interface Deciding {
  decision: 'approved' | 'declined';
  requests: Approval[];
}

export function DecisionDialog({
  decision,
  requests,
  onClose,
}: Deciding & { onClose: () => void }) {
  const { t } = useTranslation();
  const form = useApiForm(decideApprovals, {
    initialValues: { comment: '' },
    toInput: ({ comment }) => ({ ids: requests.map(({ id }) => id), decision, comment }),
    onSuccess({ decided }) {
      confirmDone(t(`approvals.done.${decision}`, { count: decided }));
      onClose();
    },
  });

  return (
    <FormDialog
      title={t(`approvals.decideSome.${decision}`, { count: requests.length })}
      form={form}
      submitLabel={t(`approvals.decide.${decision}`)}
      onClose={onClose}
    >
      <List size="sm">
        {requests.map(({ id, gate, person: { name }, card: { title } }) => (
          <List.Item key={id}>{t(`approvals.asks.${gate}`, { name, title })}</List.Item>
        ))}
      </List>
      <Textarea
        label={t(`approvals.comment.${decision}`)}
        description={t('approvals.commentText')}
        autosize
        minRows={2}
        dir="auto"
        data-autofocus
        {...form.fields.getInputProps('comment')}
      />
    </FormDialog>
  );
}
