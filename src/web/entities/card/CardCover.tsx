import { IconFileText, IconWorld } from '@tabler/icons-react';
import type { CardSummary } from '#contract/content.ts';
import { Cover } from '#web/ui/Cover.tsx';

const icons = { article: IconFileText, link: IconWorld };

export function CardCover({ card, size }: { card: CardSummary; size: 'wide' | 'small' }) {
  return <Cover seed={card.id} icon={icons[card.cardType]} size={size} />;
}
