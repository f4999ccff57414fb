import { Text } from '@mantine/core';
import { useTranslation } from 'react-i18next';
import type { TeamObligation } from '#contract/dashboard.ts';
import { grantRelief } from '#contract/reliefs.ts';
import type { ReliefKind } from '#rules/approvals.ts';
import { emptyRelief, ReliefFields } from '#web/entities/assignment/ReliefFields.tsx';
import { confirmDone } from '#web/lib/queries.ts';
import { useApiForm } from '#web/lib/use-api-form.ts';
import { FormDialog } from '#web/ui/FormDialog.tsx';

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
