import { Badge, Button, Group } from '@mantine/core';
import { useEffect, useRef } from 'react';
import { Link, useLocation } from 'react-router';
import { formatNumber } from '#web/lib/format.ts';

/** Sibling pages, shown as tabs. They are links, so each has an address and works with Back. */
export function LinkTabs({
  label,
  tabs,
  scrolls,
  current: currentTo,
}: {
  /** The `to` of the present tab, where that is not the whole address. */
  current?: string;
  /** There are too many to wrap on a phone, so they stay in one row. */
  scrolls?: boolean;
  label: string;
  tabs: { to: string; label: string; count?: number | null }[];
}) {
  const { pathname } = useLocation();
  const row = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const bounds = row.current?.getBoundingClientRect();
    const current = row.current?.querySelector('[aria-current="page"]')?.getBoundingClientRect();
    // Sideways only, so that the page stays where it is.
    if (scrolls && bounds && current)
      row.current?.scrollBy({ left: current.x - bounds.x - (bounds.width - current.width) / 2 });
  }, [scrolls]);

  return (
    <Group
      ref={row}
      component="nav"
      aria-label={label}
      gap={4}
      // The padding leaves room for the focus ring.
      {...(scrolls && { wrap: 'nowrap', p: 4, m: -4, className: 'scrolls' })}
    >
      {tabs.map((tab) => {
        const isCurrent = tab.to === (currentTo ?? pathname);
        return (
          <Button
            key={tab.to}
            component={Link}
            to={tab.to}
            px="sm"
            flex="none"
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
