import { Button, Group } from '@mantine/core';
import { useTranslation } from 'react-i18next';
import { EditButton } from '#web/ui/EditButton.tsx';

interface Props {
  name: string;
  onEdit: () => void;
  onDelete?: () => void;
}

export function RowActions({ name, onEdit, onDelete }: Props) {
  const { t } = useTranslation();
  return (
    <Group justify="flex-end" gap={4} wrap="nowrap">
      <EditButton name={name} onClick={onEdit} />
      {onDelete && (
        <Button
          variant="subtle"
          color="gray"
          size="compact-sm"
          aria-label={t('people.deleteNamed', { name })}
          onClick={onDelete}
        >
          {t('common.delete')}
        </Button>
      )}
    </Group>
  );
}
