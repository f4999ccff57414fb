import { Box } from '@mantine/core';
import { IconFileText, IconWorld } from '@tabler/icons-react';
import type { CardSummary } from '#contract/content.ts';
import classes from './CardCover.module.css';

const icons = { article: IconFileText, link: IconWorld };
/** Steps of this many degrees keep neighbouring ids far apart in colour. */
const goldenAngle = 137.5;

export function CardCover({ card, size }: { card: CardSummary; size: 'wide' | 'small' }) {
  const Picture = icons[card.cardType];
  return (
    <Box
      className={`${classes.cover} ${classes[size]}`}
      style={{
        '--hue': String((card.id * goldenAngle) % 360),
        '--mesh': `${14 + (card.id % 4) * 5}px`,
      }}
      aria-hidden
    >
      <Picture size={24} stroke={1.6} />
    </Box>
  );
}
