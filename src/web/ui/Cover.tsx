import { Box } from '@mantine/core';
import type { Icon } from '@tabler/icons-react';
import classes from './Cover.module.css';

/** Steps of this many degrees keep neighbouring seeds far apart in colour. */
const goldenAngle = 137.5;

/** A generated picture, the same for the same seed. */
export function Cover({
  seed,
  icon: Picture,
  size,
}: {
  seed: number;
  icon: Icon;
  size: 'wide' | 'small';
}) {
  return (
    <Box
      className={`${classes.cover} ${classes[size]}`}
      style={{ '--hue': String((seed * goldenAngle) % 360), '--mesh': `${14 + (seed % 4) * 5}px` }}
      aria-hidden
    >
      <Picture size={24} stroke={1.6} />
    </Box>
  );
}
