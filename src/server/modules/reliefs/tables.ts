import type { Generated } from 'kysely';
import type { ReliefKind } from '#rules/approvals.ts';

declare module '#platform/db/kysely.ts' {
  interface Tables {
    /** Each extension and exemption that was granted. What was only asked for is in `approvalRequests`. */
    reliefs: {
      id: Generated<number>;
      kind: ReliefKind;
      personId: number;
      cardId: number;
      /** Those that it changed when it was granted. An exemption also covers later ones. */
      dutyIds: number[];
      wasDue: string | null;
      /** An extension's new due date, or an exemption's last day if it has one. */
      untilDay: string | null;
      exemptionId: number | null;
      /** Null if it was granted without being asked for. */
      requestId: number | null;
      reason: string;
      approvedBy: number;
      approvedAt: Date;
    };
  }
}
