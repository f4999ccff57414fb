import { ActionIcon, Button, Group, Text } from '@mantine/core';
import { IconPencil, IconPlus, IconTrash } from '@tabler/icons-react';
import { useTranslation } from 'react-i18next';

/** The last row of a list. `hint` says what belongs in an empty one. */
export function AddRow({
  label,
  hint,
  onAdd,
}: {
  label: string;
  hint?: string;
  onAdd: () => void;
}) {
  return (
    <Group px="md" py="sm" justify="space-between" gap="xs">
      {hint && (
        <Text size="sm" c="dimmed" flex="1 1 14rem">
          {hint}
        </Text>
      )}
      <Button
        variant="light"
        size="xs"
        leftSection={<IconPlus size={14} aria-hidden />}
        onClick={onAdd}
      >
        {label}
      </Button>
    </Group>
  );
}

interface RowButtonsProps {
  name: string;
  removeLabel?: string;
  onEdit: () => void;
  onRemove?: () => void;
}

export function RowButtons({ name, removeLabel, onEdit, onRemove }: RowButtonsProps) {
  const { t } = useTranslation();
  const quiet = { variant: 'subtle', color: 'gray' };
  return (
    <Group gap={2} wrap="nowrap">
      <ActionIcon {...quiet} aria-label={t('common.editName', { name })} onClick={onEdit}>
        <IconPencil size={16} aria-hidden />
      </ActionIcon>
      {onRemove && (
        <ActionIcon
          {...quiet}
          aria-label={removeLabel ?? t('common.remove', { name })}
          onClick={onRemove}
        >
          <IconTrash size={16} aria-hidden />
        </ActionIcon>
      )}
    </Group>
  );
}
