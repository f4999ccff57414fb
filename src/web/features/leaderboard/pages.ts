import { getLeaderboard } from '#contract/leaderboard.ts';
import { paths } from '#rules/paths.ts';
import type { PageEntry } from '#web/lib/page-entry.ts';

export const leaderboardPages: PageEntry[] = [
  { path: paths.leaderboard, guard: getLeaderboard, load: () => import('./LeaderboardPage.tsx') },
];
