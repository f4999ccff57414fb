import { Text, Textarea } from '@mantine/core';
import { useTranslation } from 'react-i18next';
import {
  acceptMentorship,
  declineMentorship,
  withdrawMentorship,
  type Mentorship,
} from '#contract/mentorships.ts';
import { confirmDone } from '#web/lib/queries.ts';
import { useApiForm } from '#web/lib/use-api-form.ts';
import { FormDialog } from '#web/ui/FormDialog.tsx';

const endpoints = {
  accept: acceptMentorship,
  decline: declineMentorship,
  withdraw: withdrawMentorship,
};

interface Props {
  pair: Mentorship;
  action: keyof typeof endpoints;
  onClose: () => void;
}

export function ReplyDialog({ pair: { id, partner }, action, onClose }: Props) {
  const { t } = useTranslation();
  const { name } = partner;
  const form = useApiForm(endpoints[action], {
    initialValues: { reply: '' },
    toInput: ({ reply }) => ({ id, reply }),
    onSuccess() {
      confirmDone(t(`mentorship.${action}.done`, { name }));
      onClose();
    },
  });
  return (
    <FormDialog
      title={t(`mentorship.${action}.title`, { name })}
      form={form}
      submitLabel={t(`mentorship.actions.${action}`)}
      isDestructive={action !== 'accept'}
      onClose={onClose}
    >
      <Text size="sm">{t(`mentorship.${action}.text`, { name })}</Text>
      <Textarea
        label={t('mentorship.reply', { name })}
        autosize
        minRows={3}
        dir="auto"
        data-autofocus={action === 'accept' || undefined}
        {...form.fields.getInputProps('reply')}
      />
    </FormDialog>
  );
}
