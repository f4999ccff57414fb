import { Button, Text, Textarea } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { IconBellRinging } from '@tabler/icons-react';
import { useTranslation } from 'react-i18next';
import { nudge, type TeamDepth } from '#contract/dashboard.ts';
import type { InputOf } from '#contract/endpoint.ts';
import { confirmDone } from '#web/lib/queries.ts';
import { useCanUse } from '#web/lib/session.ts';
import { useApiForm } from '#web/lib/use-api-form.ts';
import { FormDialog } from '#web/ui/FormDialog.tsx';

interface NudgeProps {
  title: string;
  text: string;
  whom: InputOf<typeof nudge>;
  onClose: () => void;
}

export function NudgeDialog({ title, text, whom, onClose }: NudgeProps) {
  const { t } = useTranslation();
  const form = useApiForm(nudge, {
    initialValues: { message: '' },
    toInput: ({ message }) => ({ ...whom, message }),
    onSuccess({ nudged }) {
      confirmDone(t('dashboard.nudge.sent', { count: nudged }));
      onClose();
    },
  });
  return (
    <FormDialog title={title} form={form} submitLabel={t('dashboard.nudge.send')} onClose={onClose}>
      <Text size="sm">{text}</Text>
      <Textarea
        label={t('dashboard.nudge.message')}
        autosize
        minRows={2}
        dir="auto"
        data-autofocus
        {...form.fields.getInputProps('message')}
      />
    </FormDialog>
  );
}

export function NudgeAllButton({ people, count = 0 }: { people: TeamDepth; count?: number }) {
  const { t } = useTranslation();
  const [isOpen, { open, close }] = useDisclosure();
  if (!useCanUse()(nudge) || count === 0) return null;
  return (
    <>
      <Button leftSection={<IconBellRinging size={16} aria-hidden />} onClick={open}>
        {t('dashboard.nudge.all')}
      </Button>
      {isOpen && (
        <NudgeDialog
          title={t('dashboard.nudge.all')}
          text={t('dashboard.nudge.allText', { count })}
          whom={{ overdue: people }}
          onClose={close}
        />
      )}
    </>
  );
}
