import { ActionIcon, Group, Text } from '@mantine/core';
import { IconTrash } from '@tabler/icons-react';
import { useTranslation } from 'react-i18next';
import type { SortControls } from '#web/ui/SortableList.tsx';

let lastDraftId = 0;

/** For a row that is not saved yet. It is below zero, where no stored id is. */
export const draftId = () => --lastDraftId;

interface Props {
  name: string;
  controls?: SortControls;
  onRemove?: () => void;
}

/** The first line of something that can be moved and removed. */
export function RowHead({ name, controls, onRemove }: Props) {
  const { t } = useTranslation();
  return (
    <Group gap={4} wrap="nowrap" mih={28}>
      {controls?.handle}
      <Text size="sm" fw={650} flex={1} miw={0} truncate>
        <bdi>{name}</bdi>
      </Text>
      {controls?.moveButtons}
      {onRemove && (
        <ActionIcon
          variant="subtle"
          color="gray"
          aria-label={t('common.remove', { name })}
          onClick={onRemove}
        >
          <IconTrash size={16} aria-hidden />
        </ActionIcon>
      )}
    </Group>
  );
}
