import type { Generated } from 'kysely';
import type { CheckinKind, PlanContent, PlanKind, PlanSkill, PlanState } from '#rules/plans.ts';

interface OfStep {
  planId: number;
  roleId: number;
}

// Nothing here goes to the audit log, which administrators read.
declare module '#platform/db/kysely.ts' {
  interface Tables {
    plans: {
      id: Generated<number>;
      personId: number;
      /** The target, which is also its last step. */
      roleId: number;
      kind: PlanKind;
      status: PlanState;
      /** Null has it measured. */
      weeklyMinutes: number | null;
      startScore: number | null;
      createdAt: Date;
      startedAt: Date | null;
      completedAt: Date | null;
      finishedAt: Date | null;
    };
    /** This table and the next three hold one `Plan`, and are written only by `saveSteps`. */
    planSteps: OfStep & {
      position: number;
      status: PlanState;
      isNew: boolean;
      mentorIds: number[];
      projectIds: number[];
    };
    planPhases: OfStep & { phase: number; status: PlanState; isNew: boolean };
    planSkills: OfStep & PlanSkill & { phase: number; position: number };
    planContents: OfStep & PlanContent & { position: number };
    /** Each is also a check-in. A revoked one keeps its row, so that the owner keeps what was said. */
    planShares: {
      id: Generated<number>;
      planId: number;
      personId: number;
      sharedAt: Date;
      isRevoked: Generated<boolean>;
      meetsOn: string | null;
    };
    checkinItems: {
      id: Generated<number>;
      shareId: number;
      kind: CheckinKind;
      text: string;
      authorId: number;
      assigneeId: number | null;
      dueOn: string | null;
      isDone: Generated<boolean>;
      createdAt: Date;
      version: Generated<number>;
    };
  }
}
