export { refreshFacts } from './facts/refresh.ts';
export { addPageEvents } from './page-events.ts';
