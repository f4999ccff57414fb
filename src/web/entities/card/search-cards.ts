import { listCards } from '#contract/learning.ts';
import { call } from '#web/lib/api.ts';

/** A picker shows names, and a card has a title. */
export const asPickable = <Card extends { title: string }>({ items }: { items: Card[] }) => ({
  items: items.map((card) => ({ ...card, name: card.title })),
});

/** The library, for a picker. */
export const searchCards = async (q: string) => asPickable(await call(listCards, { q }));
