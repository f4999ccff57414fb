import type { ColumnType, Generated } from 'kysely';
import type { RequestKind } from '#rules/approvals.ts';

declare module '#platform/db/kysely.ts' {
  interface Tables {
    /** Asking again adds a row, so the rows are the history. */
    approvalRequests: {
      id: Generated<number>;
      /** Its kind, which need not be one of the card's gates. */
      gate: RequestKind;
      personId: number;
      cardId: number;
      /** An approval to enrol gets one when it is used up, by the completion that it led to. */
      enrolmentId: number | null;
      /** Follows the card's gate. Null stands for whoever manages the person now. */
      approverIds: ColumnType<never, number[] | null, number[] | null>;
      state: Generated<'pending' | 'approved' | 'declined' | 'withdrawn'>;
      message: string;
      /** The due date that an extension asks for, or an exemption's last day. */
      untilDay: string | null;
      requestedAt: Date;
      decidedBy: number | null;
      decidedAt: Date | null;
      comment: Generated<string>;
    };
  }
}
