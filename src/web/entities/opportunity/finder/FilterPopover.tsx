import { Badge, Button, Popover } from '@mantine/core';
import { IconChevronDown } from '@tabler/icons-react';
import { useState, type ReactNode } from 'react';
import { formatNumber } from '#web/lib/format.ts';

interface Props {
  label: string;
  /** How many values are chosen. */
  count: number;
  children: (close: () => void) => ReactNode;
}

export function FilterPopover({ label, count, children }: Props) {
  const [isOpen, setIsOpen] = useState(false);
  return (
    <Popover
      opened={isOpen}
      onChange={setIsOpen}
      position="bottom-start"
      width={300}
      shadow="md"
      withinPortal={false}
      floatingStrategy="fixed"
      trapFocus
      returnFocus
    >
      <Popover.Target>
        <Button
          size="xs"
          px="xs"
          variant={count > 0 ? 'light' : 'default'}
          rightSection={
            count > 0 ? (
              <Badge size="xs" variant="filled" circle>
                {formatNumber(count)}
              </Badge>
            ) : (
              <IconChevronDown size={14} aria-hidden />
            )
          }
          onClick={() => setIsOpen(!isOpen)}
        >
          {label}
        </Button>
      </Popover.Target>
      <Popover.Dropdown p="sm">{children(() => setIsOpen(false))}</Popover.Dropdown>
    </Popover>
  );
}
