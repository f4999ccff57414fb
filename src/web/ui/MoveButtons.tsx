import { ActionIcon, Group } from '@mantine/core';
import { IconArrowDown, IconArrowUp } from '@tabler/icons-react';
import { useTranslation } from 'react-i18next';

interface Props<Item> {
  items: readonly Item[];
  index: number;
  /** The item's name, for the buttons' own. */
  name: string;
  onChange: (items: Item[]) => void;
}

/** Moves one item of a list up or down. At an end the button stays focusable, so that the keyboard does not lose its place. */
export function MoveButtons<Item>({ items, index, name, onChange }: Props<Item>) {
  const { t } = useTranslation();
  const moves = [
    { to: index - 1, label: t('common.moveUp', { name }), Picture: IconArrowUp },
    { to: index + 1, label: t('common.moveDown', { name }), Picture: IconArrowDown },
  ];
  return (
    <Group gap={2} wrap="nowrap">
      {moves.map(({ to, label, Picture }) => {
        const isPossible = to >= 0 && to < items.length;
        return (
          <ActionIcon
            key={to - index}
            variant="subtle"
            color="gray"
            opacity={isPossible ? 1 : 0.35}
            aria-label={label}
            aria-disabled={!isPossible}
            onClick={() =>
              isPossible &&
              onChange(items.toSpliced(index, 1).toSpliced(to, 0, ...items.slice(index, index + 1)))
            }
          >
            <Picture size={16} aria-hidden />
          </ActionIcon>
        );
      })}
    </Group>
  );
}
