import type { CardSummary } from '#contract/content.ts';
import { PictureView } from '#web/entities/media/PictureView.tsx';
import { Cover } from '#web/ui/Cover.tsx';
import { cardIcons } from './kinds.ts';
import classes from '#web/ui/Cover.module.css';

const widths = { small: 160, wide: 640 };

type Covered = Pick<CardSummary, 'id' | 'cardType' | 'cover'>;

export function CardCover({ card, size }: { card: Covered; size: 'wide' | 'small' }) {
  if (!card.cover) return <Cover seed={card.id} icon={cardIcons[card.cardType]} size={size} />;
  return (
    <PictureView
      picture={card.cover}
      width={widths[size]}
      className={`${classes.photo} ${classes[size]}`}
    />
  );
}
