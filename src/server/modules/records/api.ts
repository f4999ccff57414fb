export { correctCompletion } from './correct-completion.ts';
export { importHistory, type HistoryReport } from './history/import-history.ts';
export { recordByHand } from './record-by-hand.ts';
