import { ActionIcon, Button, Group } from '@mantine/core';
import { IconPencil, IconPlus, IconTrash } from '@tabler/icons-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import {
  addCredential,
  type removeCredential,
  type removeExperience,
} from '#contract/passports.ts';
import { useAction } from '#web/lib/queries.ts';
import { useCanUse } from '#web/lib/session.ts';
import { ConfirmDialog } from '#web/ui/ConfirmDialog.tsx';

export function AddButton({ label, onClick }: { label: string; onClick: () => void }) {
  return (
    useCanUse()(addCredential) && (
      <Button
        variant="default"
        w="fit-content"
        leftSection={<IconPlus size={16} aria-hidden />}
        onClick={onClick}
      >
        {label}
      </Button>
    )
  );
}

interface EntryActionsProps {
  entry: { id: number; title: string };
  removal: typeof removeCredential | typeof removeExperience;
  /** What removing it does. */
  warning: string;
  onEdit: () => void;
}

export function EntryActions({
  entry: { id, title },
  removal,
  warning,
  onEdit,
}: EntryActionsProps) {
  const { t } = useTranslation();
  const [isRemoving, setRemoving] = useState(false);
  const remove = useAction(removal);
  if (!useCanUse()(removal)) return null;
  return (
    <Group gap={2} wrap="nowrap" flex="none" ms="auto">
      <ActionIcon
        variant="subtle"
        color="gray"
        aria-label={t('passport.edit', { title })}
        onClick={onEdit}
      >
        <IconPencil size={16} aria-hidden />
      </ActionIcon>
      <ActionIcon
        variant="subtle"
        color="gray"
        aria-label={t('common.remove', { name: title })}
        onClick={() => setRemoving(true)}
      >
        <IconTrash size={16} aria-hidden />
      </ActionIcon>
      {isRemoving && (
        <ConfirmDialog
          title={t('passport.removeTitle', { title })}
          text={warning}
          confirmLabel={t('passport.remove')}
          isPending={remove.isPending}
          onConfirm={() => remove.mutate({ id })}
          onClose={() => setRemoving(false)}
        />
      )}
    </Group>
  );
}
