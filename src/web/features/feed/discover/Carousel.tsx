import { ActionIcon, Anchor, Group, Stack, Title } from '@mantine/core';
import { useMergedRef, useReducedMotion, useResizeObserver } from '@mantine/hooks';
import { IconChevronLeft, IconChevronRight } from '@tabler/icons-react';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import classes from './Carousel.module.css';

function roomIn({ scrollLeft, scrollWidth, clientWidth }: HTMLElement) {
  const travelled = Math.abs(scrollLeft);
  return { back: travelled > 1, on: travelled + clientWidth < scrollWidth - 1 };
}

/** Lays the grid that it is given in one row, which scrolls. */
export function Carousel({
  title,
  to,
  children,
}: {
  title: string;
  to?: string;
  children: ReactNode;
}) {
  const { t, i18n } = useTranslation();
  const isStill = useReducedMotion();
  const row = useRef<HTMLDivElement>(null);
  const [sized, { width }] = useResizeObserver<HTMLDivElement>();
  const [room, setRoom] = useState({ back: false, on: false });

  useEffect(() => {
    if (row.current && width > 0) setRoom(roomIn(row.current));
  }, [width]);

  const forwards = i18n.dir() === 'rtl' ? -1 : 1;
  const moves = [
    ['back', -forwards, IconChevronLeft],
    ['on', forwards, IconChevronRight],
  ] as const;
  return (
    <Stack component="section" gap="sm">
      <Group gap="xs" wrap="nowrap">
        <Title order={2} flex={1} miw={0} dir="auto">
          {title}
        </Title>
        {to && (
          <Anchor component={Link} to={to} size="sm" aria-label={t('discover.allOf', { title })}>
            {t('discover.all')}
          </Anchor>
        )}
        {(room.back || room.on) &&
          moves.map(([move, sign, Picture]) => (
            <ActionIcon
              key={move}
              variant="default"
              visibleFrom="xs"
              opacity={room[move] ? 1 : 0.4}
              aria-disabled={!room[move]}
              aria-label={t(`discover.${move}`, { title })}
              onClick={() =>
                row.current?.scrollBy({ left: sign * width, behavior: isStill ? 'auto' : 'smooth' })
              }
            >
              <Picture size={16} className="directional" aria-hidden />
            </ActionIcon>
          ))}
      </Group>
      <div
        ref={useMergedRef(row, sized)}
        className={classes.row}
        onScroll={({ currentTarget }) => setRoom(roomIn(currentTarget))}
      >
        {children}
      </div>
    </Stack>
  );
}
