export { isVisibleCard } from './policy.ts';
export { cardSummary, getCard } from './read-cards.ts';
export { createCard } from './save-card.ts';
export { mayUnshare, shareCard } from './share-card.ts';
