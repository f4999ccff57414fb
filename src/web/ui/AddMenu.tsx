import { Button, Menu } from '@mantine/core';
import { IconPlus } from '@tabler/icons-react';

interface Props<Option> {
  label: string;
  options: readonly Option[];
  nameOf: (option: Option) => string;
  isFull: boolean;
  onAdd: (option: Option) => void;
}

/** Adds one of several kinds of row to a list. */
export function AddMenu<Option>({ label, options, nameOf, isFull, onAdd }: Props<Option>) {
  return (
    <Menu position="bottom-start">
      <Menu.Target>
        <Button variant="light" disabled={isFull} leftSection={<IconPlus size={16} aria-hidden />}>
          {label}
        </Button>
      </Menu.Target>
      <Menu.Dropdown>
        {options.map((option, index) => (
          <Menu.Item key={index} onClick={() => onAdd(option)}>
            {nameOf(option)}
          </Menu.Item>
        ))}
      </Menu.Dropdown>
    </Menu>
  );
}
