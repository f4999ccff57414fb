import { Box, Button } from '@mantine/core';
import { IconPlus } from '@tabler/icons-react';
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
import { RowButtons } from '#web/ui/rows.tsx';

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
    <Box flex="none" ms="auto">
      <RowButtons name={title} onEdit={onEdit} onRemove={() => setRemoving(true)} />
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
    </Box>
  );
}
