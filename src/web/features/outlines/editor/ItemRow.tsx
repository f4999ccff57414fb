import { ActionIcon, Checkbox, Group, Input } from '@mantine/core';
import { IconX } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Item } from './rows.ts';
import classes from './editor.module.css';

interface Props {
  name: string;
  item: Item;
  error: string | undefined;
  moveButtons: ReactNode;
  /** With nothing, it is removed. */
  onChange: (item?: Item) => void;
  children: ReactNode;
}

export function ItemRow({ name, item, error, moveButtons, onChange, children }: Props) {
  const { t } = useTranslation();
  return (
    <div className={classes.item} data-invalid={error && true}>
      <Group gap="xs">
        {children}
        <Group gap={2} wrap="nowrap" ms="auto">
          <Checkbox
            size="xs"
            me="xs"
            label={t('outlines.optional')}
            aria-label={t('outlines.editor.optionalName', { name })}
            checked={item.isOptional}
            onChange={(event) => onChange({ ...item, isOptional: event.currentTarget.checked })}
          />
          {moveButtons}
          <ActionIcon
            variant="subtle"
            color="gray"
            aria-label={t('common.remove', { name })}
            onClick={() => onChange()}
          >
            <IconX size={16} aria-hidden />
          </ActionIcon>
        </Group>
      </Group>
      {error && <Input.Error mt={6}>{error}</Input.Error>}
    </div>
  );
}
