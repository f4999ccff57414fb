import { ActionIcon, Group, Text } from '@mantine/core';
import { IconTrash } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { SortControls } from './SortableList.tsx';

interface Props {
  name: string;
  controls?: SortControls;
  /** One more button. */
  action?: ReactNode;
  onRemove?: () => void;
}

/** The first line of something that can be moved and removed. */
export function RowHead({ name, controls, action, onRemove }: Props) {
  const { t } = useTranslation();
  return (
    <Group gap={2} mih={28}>
      {controls?.handle}
      <Text size="sm" fw={600} flex="1 1 5rem" miw={0} dir="auto">
        {name}
      </Text>
      <Group gap={2} wrap="nowrap" ms="auto">
        {controls?.moveButtons}
        {action}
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
    </Group>
  );
}
