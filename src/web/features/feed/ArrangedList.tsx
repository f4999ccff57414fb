import { Card, Stack } from '@mantine/core';
import { randomId } from '@mantine/hooks';
import type { ReactNode } from 'react';
import { RowHead } from '#web/ui/RowHead.tsx';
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
  const { items, nameOf, onChange } = list;
  return (
    <SortableList {...list}>
      {(item, controls) => (
        <Card padding="xs" style={{ overflow: 'visible' }}>
          <Stack gap="xs">
            <RowHead
              name={nameOf(item)}
              controls={controls}
              action={action?.(item)}
              onRemove={() => onChange(items.filter((other) => other !== item))}
            />
            {children(item, controls.index)}
          </Stack>
        </Card>
      )}
    </SortableList>
  );
}
