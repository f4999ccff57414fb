import type { CardType } from './cards.ts';

export const mostCreditMinutes = 100_000;

interface Credited {
  cardType: CardType;
  courseId: number | null;
  authorId: number;
  durationMinutes: number | null;
  terms: { creditMinutes: number | null };
}

/** A pathway's or a journey's items earn their own credit, so it has none. */
export const carriesCredit = (type: CardType) => type !== 'pathways' && type !== 'journey';

/**
 * The minutes of learning credit that a card is worth to a person. A lesson's are in its course's. Its author gets none,
 * since they choose the figure.
 */
export function creditOf(card: Credited, personId?: number): number {
  if (card.courseId || !carriesCredit(card.cardType) || card.authorId === personId) return 0;
  return card.terms.creditMinutes ?? card.durationMinutes ?? 0;
}

/** To two decimals, from which the minutes can be told again. */
export const inHours = (minutes: number) => Math.round((minutes / 60) * 100) / 100;
