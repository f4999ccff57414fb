import { Button, Text, Textarea } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { IconBellRinging } from '@tabler/icons-react';
import { useTranslation } from 'react-i18next';
import { nudge, type TeamDepth, type TeamObligation } from '#contract/dashboard.ts';
import type { InputOf } from '#contract/endpoint.ts';
import { grantRelief } from '#contract/reliefs.ts';
import type { ReliefKind } from '#rules/approvals.ts';
import { emptyRelief, ReliefFields } from '#web/entities/assignment/ReliefFields.tsx';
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

interface GrantProps {
  kind: ReliefKind;
  obligation: TeamObligation;
  onClose: () => void;
}

export function GrantDialog({ kind, obligation: { person, card, due }, onClose }: GrantProps) {
  const { t } = useTranslation();
  const form = useApiForm(grantRelief, {
    initialValues: emptyRelief,
    toInput: ({ untilDay, reason }) => ({
      kind,
      reason,
      personId: person.id,
      cardId: card.id,
      untilDay: untilDay || null,
    }),
    onSuccess() {
      confirmDone(t(`reliefs.granted.${kind}`));
      onClose();
    },
  });
  const action = t(`reliefs.grant.${kind}`);
  return (
    <FormDialog title={action} form={form} submitLabel={action} onClose={onClose}>
      <Text size="sm">
        {t(`reliefs.grantText.${kind}`, { name: person.name, title: card.title })}
      </Text>
      <ReliefFields kind={kind} fields={form.fields} dueDate={due?.day ?? null} />
    </FormDialog>
  );
}
