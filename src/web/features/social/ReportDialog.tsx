import { Radio, Stack, Text, Textarea } from '@mantine/core';
import { useTranslation } from 'react-i18next';
import { reportContent } from '#contract/moderation.ts';
import { reportReasons, type ReportReason } from '#rules/social.ts';
import { confirmDone } from '#web/lib/queries.ts';
import { useApiForm } from '#web/lib/use-api-form.ts';
import { FormDialog } from '#web/ui/FormDialog.tsx';

interface Props {
  cardId: number;
  commentId?: number;
  onClose: () => void;
}

export function ReportDialog({ cardId, commentId, onClose }: Props) {
  const { t } = useTranslation();
  const initialValues: { reason: ReportReason; note: string } = {
    reason: commentId ? 'inappropriate' : 'incorrect',
    note: '',
  };
  const form = useApiForm(reportContent, {
    initialValues,
    toInput: (values) => ({ ...values, id: cardId, commentId }),
    onSuccess() {
      confirmDone(t('reporting.sent'));
      onClose();
    },
  });

  return (
    <FormDialog
      title={t(commentId ? 'reporting.title.comment' : 'reporting.title.card')}
      form={form}
      submitLabel={t('reporting.send')}
      onClose={onClose}
    >
      <Text size="sm" c="dimmed">
        {t('reporting.text')}
      </Text>
      <Radio.Group label={t('reporting.reason')} {...form.fields.getInputProps('reason')}>
        <Stack gap="xs" mt="xs">
          {reportReasons.map((reason) => (
            <Radio key={reason} value={reason} label={t(`reporting.reasons.${reason}`)} />
          ))}
        </Stack>
      </Radio.Group>
      <Textarea
        label={t('reporting.note')}
        autosize
        minRows={2}
        dir="auto"
        {...form.fields.getInputProps('note')}
      />
    </FormDialog>
  );
}
