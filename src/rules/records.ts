/** How a completion came about. `imported` and `by_hand` are of training that was done elsewhere. */
export const completionSources = [
  'self',
  'played',
  'answered',
  'passed',
  'reviewed',
  'rolled_up',
  'external',
  'attended',
  'watched_live',
  'imported',
  'by_hand',
] as const;
export type CompletionSource = (typeof completionSources)[number];

/** In English, for downloads. The browser translates by key. */
export const sourceNames: Record<CompletionSource, string> = {
  self: 'Marked as completed',
  played: 'Played through',
  answered: 'Answered',
  passed: 'Passed a quiz',
  reviewed: 'Approved by a reviewer',
  rolled_up: 'Completed its contents',
  external: 'Reported by the provider',
  attended: 'Attended a class',
  watched_live: 'Watched live',
  imported: 'Imported',
  by_hand: 'Recorded by an administrator',
};

/** What a year selector offers: this year and the three before it. */
export const recentYears = (thisYear: number) => [0, 1, 2, 3].map((back) => thisYear - back);
