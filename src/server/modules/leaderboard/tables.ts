import type { Generated } from 'kysely';
import type { LeaderboardPeriod, PointKind } from '#rules/leaderboard.ts';

declare module '#platform/db/kysely.ts' {
  interface Tables {
    leaderboardOptOuts: { personId: number };
    /** Completions that have come or changed since the last tally. A pair can repeat, so that no writer waits for another. */
    pointsDue: { id: Generated<number>; personId: number; cardId: number };
    /** The one completion of a card that counts for a person. `writerId` earns from it too. */
    pointSources: {
      personId: number;
      cardId: number;
      writerId: number | null;
      /** In the organisation's zone. */
      day: string;
      kind: Exclude<PointKind, 'taught'>;
    };
    /** After the daily limits. */
    pointDays: { personId: number; day: string; points: number };
    /** All time starts on `-infinity`. */
    pointTotals: { period: LeaderboardPeriod; startsOn: string; personId: number; points: number };
  }
}
