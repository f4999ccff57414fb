import type { Generated } from 'kysely';

export type ObligationStatus = 'open' | 'completed' | 'withdrawn';

declare module '#platform/db/kysely.ts' {
  interface Tables {
    /** The act of assigning: who asked for what, by when. */
    assignments: {
      id: Generated<number>;
      cardId: number;
      assignedBy: number;
      dueDate: string | null;
      message: string;
      /** Whether the assigner hears of each completion. */
      tellsAssigner: boolean;
      createdAt: Date;
    };
    /** What one person owes. However many assignments ask them for a card, at most one obligation for it is open. */
    obligations: {
      id: Generated<number>;
      personId: number;
      cardId: number;
      status: ObligationStatus;
      /** The earliest day among its reasons. It ends at `dueAt`, which is 23:59:59 in `dueZone`. */
      dueDate: string | null;
      dueZone: string | null;
      dueAt: Date | null;
      completionId: number | null;
      createdAt: Date;
      closedAt: Date | null;
    };
    obligationReasons: { obligationId: number; assignmentId: number; withdrawnAt: Date | null };
  }
}
