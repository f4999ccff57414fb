import { Button, Group } from '@mantine/core';
import { Link, useLocation } from 'react-router';

/** Sibling pages, shown as tabs. They are links, so each has an address and works with Back. */
export function LinkTabs({
  label,
  tabs,
}: {
  label: string;
  tabs: { to: string; label: string }[];
}) {
  const { pathname } = useLocation();
  return (
    <Group component="nav" aria-label={label} gap={4}>
      {tabs.map((tab) => {
        const isCurrent = tab.to === pathname;
        return (
          <Button
            key={tab.to}
            component={Link}
            to={tab.to}
            px="sm"
            variant={isCurrent ? 'light' : 'subtle'}
            color={isCurrent ? 'brand' : 'gray'}
            aria-current={isCurrent && 'page'}
          >
            {tab.label}
          </Button>
        );
      })}
    </Group>
  );
}
