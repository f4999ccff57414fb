export { completeCard } from './complete-card.ts';
export { cardCompleted } from './events.ts';
export { progressValue, startCard } from './progress.ts';
