import type { PageEvent, SourceName } from '#rules/analytics.ts';

declare module '#platform/db/kysely.ts' {
  interface Tables {
    /** It holds no address, item or search text: only the kind of page. The day is in the organisation's zone. */
    pageEvents: { day: string; personId: number; page: PageEvent; times: number };
    /** A copy of other tables, in the form that `facts/blocks.ts` describes. It can be emptied at any time. */
    factBlocks: { source: SourceName; part: number; digest: string; facts: Buffer };
    /** One row. `requestedAt` is set while a refresh is waiting or running. */
    factRefreshes: { isOnly: boolean; refreshedAt: Date | null; requestedAt: Date | null };
  }
}
