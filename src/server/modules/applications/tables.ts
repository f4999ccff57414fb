import type { Generated } from 'kysely';
import type { Explanation } from '#contract/matching.ts';
import type { Jsonb } from '#platform/db/sql.ts';
import type { ApplicationState, EndReason, Party, ReleaseStatus } from '#rules/applications.ts';

declare module '#platform/db/kysely.ts' {
  interface Tables {
    /** One row for a person and an opportunity, which applying again reuses. It changes only under the opportunity's lock. */
    applications: {
      id: Generated<number>;
      opportunityId: number;
      personId: number;
      state: ApplicationState;
      /** Where the manager's release leads, while it is `pending`. */
      awaitedState: ApplicationState | null;
      /** The person lets their manager see it. */
      isShared: Generated<boolean>;
      /** Unrounded, for sorting. */
      score: number | null;
      /** Null for an invitation that has not been accepted: inviting someone must not reveal their evidence. */
      explanation: Jsonb<Explanation | null>;
      sentAt: Date;
      movedAt: Date;
    };
    /** The history of every application. It is kept out of the audit log, which administrators read. */
    applicationMoves: {
      id: Generated<number>;
      applicationId: number;
      state: ApplicationState;
      party: Party | null;
      actorId: number | null;
      reason: EndReason | null;
      comment: string;
      movedAt: Date;
    };
    /** All that a manager learns of an application that is not shared. Who is asked is worked out each time. */
    releases: {
      id: Generated<number>;
      applicationId: number;
      status: Generated<ReleaseStatus>;
      requestedAt: Date;
      /** The manager's move. */
      decisionId: number | null;
    };
  }
}
