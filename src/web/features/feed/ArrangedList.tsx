import { ActionIcon, Button, Card, Group, Menu, Stack, Text } from '@mantine/core';
import { randomId } from '@mantine/hooks';
import { IconPlus, IconTrash } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { SortableList } from '#web/ui/SortableList.tsx';

/** Stored items have only their place, and dragging needs something that stays. */
export const withKeys = <Item extends object>(items: Item[]) =>
  items.map((item) => ({ ...item, id: randomId() }));

interface Props<Item> {
  items: Item[];
  nameOf: (item: Item) => string;
  onChange: (items: Item[]) => void;
  /** One more button for the row. */
  action?: (item: Item) => ReactNode;
  /** The row's own fields. */
  children: (item: Item, index: number) => ReactNode;
}

/** Widgets or carousels, to be put in order by drag or keyboard. */
export function ArrangedList<Item extends { id: string }>({
  action,
  children,
  ...list
}: Props<Item>) {
  const { t } = useTranslation();
  const { items, nameOf, onChange } = list;
  return (
    <SortableList {...list}>
      {(item, { index, handle, moveButtons }) => (
        <Card padding="xs" style={{ overflow: 'visible' }}>
          <Stack gap="xs">
            <Group gap={2}>
              {handle}
              <Text size="sm" fw={600} flex="1 1 5rem" miw={0} dir="auto">
                {nameOf(item)}
              </Text>
              <Group gap={2} wrap="nowrap">
                {moveButtons}
                {action?.(item)}
                <ActionIcon
                  variant="subtle"
                  color="gray"
                  aria-label={t('common.remove', { name: nameOf(item) })}
                  onClick={() => onChange(items.filter((other) => other !== item))}
                >
                  <IconTrash size={16} aria-hidden />
                </ActionIcon>
              </Group>
            </Group>
            {children(item, index)}
          </Stack>
        </Card>
      )}
    </SortableList>
  );
}

interface AddProps<Value> {
  label: string;
  options: (readonly [Value, string])[];
  isFull: boolean;
  onAdd: (value: Value) => void;
}

export function AddMenu<Value extends string>({ label, options, isFull, onAdd }: AddProps<Value>) {
  return (
    <Menu position="bottom-start">
      <Menu.Target>
        <Button variant="light" disabled={isFull} leftSection={<IconPlus size={16} aria-hidden />}>
          {label}
        </Button>
      </Menu.Target>
      <Menu.Dropdown>
        {options.map(([value, name]) => (
          <Menu.Item key={value} onClick={() => onAdd(value)}>
            {name}
          </Menu.Item>
        ))}
      </Menu.Dropdown>
    </Menu>
  );
}
