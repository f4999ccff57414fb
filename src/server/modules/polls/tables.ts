import type { wordingOf } from '#rules/poll.ts';

declare module '#platform/db/kysely.ts' {
  interface Tables {
    /** A wording that the poll no longer has counts for nothing, until it has it again. */
    pollVotes: { enrolmentId: number; wordings: ReturnType<typeof wordingOf>[] };
  }
}
