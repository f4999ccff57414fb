import { Badge, Button, Group } from '@mantine/core';
import { Link, useLocation } from 'react-router';
import { formatNumber } from '#web/lib/format.ts';

/** Sibling pages, shown as tabs. They are links, so each has an address and works with Back. */
export function LinkTabs({
  label,
  tabs,
}: {
  label: string;
  tabs: { to: string; label: string; count?: number | null }[];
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
            rightSection={
              tab.count ? (
                <Badge color="orange" variant="filled" size="sm" radius="xl">
                  {formatNumber(tab.count)}
                </Badge>
              ) : undefined
            }
            aria-current={isCurrent && 'page'}
          >
            {tab.label}
          </Button>
        );
      })}
    </Group>
  );
}
