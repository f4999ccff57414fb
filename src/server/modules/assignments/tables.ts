import type { Generated, Selectable } from 'kysely';
import type { Tables } from '#platform/db/kysely.ts';
import type { Jsonb } from '#platform/db/sql.ts';
import type { DutyStatus, GroupScope, Priority, ReportKind } from '#rules/assignments.ts';
import type { Terms } from '#rules/duties.ts';

export type StoredAssignment = Selectable<Tables['assignments']>;

interface DutyState {
  status: DutyStatus;
  /** It ends at `dueAt`, which is 23:59:59 in `dueZone`, the person's own when it was set. */
  dueDate: string | null;
  dueZone: string | null;
  dueAt: Date | null;
  completionId: number | null;
}

declare module '#platform/db/kysely.ts' {
  interface Tables {
    /** The act of assigning: who asked for what, of whom, and by when. */
    assignments: {
      id: Generated<number>;
      cardId: number;
      assignedBy: number;
      priority: Priority;
      message: string;
      /** Its cycles start when their day does here. */
      timeZone: string;
      dueDate: string | null;
      dueAfter: Jsonb<Terms['dueAfter']>;
      schedule: Jsonb<Terms['schedule']>;
      /** Followed only with a schedule. Otherwise the reports of the moment are in `assignmentPeople`. */
      reports: ReportKind | null;
      groupScope: GroupScope;
      /** Memberships up to this one are the `existing` ones. */
      lastMembershipId: number;
      /** Whether the assigner hears of each completion. */
      tellsAssigner: boolean;
      /** While it is first sent in the background: to how many, and how many have it. */
      sendingCount: number | null;
      sentCount: Generated<number>;
      /** The last day on which everyone's duties were brought up to date. */
      checkedOn: string | null;
      createdAt: Date;
      withdrawnAt: Date | null;
      withdrawnBy: number | null;
    };
    assignmentPeople: { assignmentId: number; personId: number };
    assignmentGroups: { assignmentId: number; groupId: number };
    /**
     * What one assignment asks of one person in one cycle. A person's open duties for a card are together their one obligation.
     * Set `changedAt` in every update of its state: a trigger then keeps the earlier state in `dutyHistory`.
     */
    duties: DutyState & {
      id: Generated<number>;
      assignmentId: number;
      personId: number;
      cardId: number;
      /** Retraining adds a second duty to a cycle. */
      cycle: number;
      /** One for each assignment and person is, and only that one can be open. */
      isLatest: Generated<boolean>;
      /** The first day, in the assignment's zone, on which a completion counts for it. */
      countsFrom: string | null;
      createdAt: Date;
      changedAt: Date;
    };
    /** Append-only: each earlier state of a duty, and when it was the one on record. */
    dutyHistory: DutyState & { dutyId: number; knownFrom: Date; knownUntil: Date };
    /** What people have asked to keep from their managers. `isHiddenFrom` says when that applies. */
    hiddenAssignments: { personId: number; cardId: number };
    /** While one is in force, no assignment of the card is owed. */
    exemptions: {
      id: Generated<number>;
      personId: number;
      cardId: number;
      lastDay: string | null;
      /** Null for all assignments of the card, later ones too. */
      assignmentIds: number[] | null;
      createdAt: Date;
      endedAt: Date | null;
      endedBy: number | null;
    };
  }
}
