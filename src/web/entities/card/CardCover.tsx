import type { CardSummary } from '#contract/content.ts';
import { CoverPicture } from '#web/entities/media/CoverPicture.tsx';
import { cardIcons } from './kinds.ts';

type Covered = Pick<CardSummary, 'id' | 'cardType' | 'cover'>;

export function CardCover({ card, size }: { card: Covered; size: 'wide' | 'small' }) {
  return (
    <CoverPicture picture={card.cover} seed={card.id} icon={cardIcons[card.cardType]} size={size} />
  );
}
