import type { Generated, Selectable } from 'kysely';
import type { Failure } from '#contract/common.ts';
import type { PeopleFeed, PeopleFeedOptions, PeopleFeedRun } from '#contract/people-feed.ts';
import type { ImportSummary } from '#contract/people-import.ts';
import type { Jsonb } from '#platform/db/sql.ts';

interface PeopleFeedsTable {
  /** Always true, so there is one row at most: each of two feeds would take the other's people for leavers. */
  id: Generated<boolean>;
  source: PeopleFeed['source'];
  location: string;
  username: string;
  sealedSecret: string | null;
  weekdays: number[];
  time: string;
  options: Jsonb<PeopleFeedOptions>;
  nextRunAt: Date | null;
  /** It runs with this person's access, so that it can do no more than an upload of theirs. */
  savedBy: number | null;
  version: number;
}

export type StoredFeed = Selectable<PeopleFeedsTable>;

declare module '#platform/db/kysely.ts' {
  interface Tables {
    peopleFeeds: PeopleFeedsTable;
    peopleFeedRuns: {
      id: Generated<number>;
      startedAt: Date;
      isScheduled: boolean;
      state: PeopleFeedRun['state'];
      /** Of a file in a folder, and the settings with which it was read. */
      fingerprint: string | null;
      importId: number | null;
      summary: Jsonb<ImportSummary | null>;
      failure: Jsonb<Failure | null>;
    };
  }
}
