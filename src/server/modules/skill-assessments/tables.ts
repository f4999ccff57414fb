import type { Generated } from 'kysely';
import type { InvitationStatus, RaterRole } from '#rules/skill-assessments.ts';

declare module '#platform/db/kysely.ts' {
  interface Tables {
    ratingRequests: {
      id: Generated<number>;
      personId: number;
      message: string;
      dueDay: string;
      dueZone: string;
      dueAt: Date;
      createdAt: Date;
    };
    ratingRequestSkills: { requestId: number; skillId: number };
    /** A request as it went to one rater. At most one waits between the same two people. */
    ratingInvitations: {
      id: Generated<number>;
      requestId: number;
      personId: number;
      raterId: number;
      status: Generated<InvitationStatus>;
      /** Until there is an answer, the role follows the reporting line. */
      answeredAs: RaterRole | null;
      answeredAt: Date | null;
      reason: Generated<string>;
      /** A day in the organisation's zone. */
      remindedOn: string | null;
    };
    /** Every rating that was given. Levels do not follow from these rows, but from the evidence that is made of them. */
    skillRatings: {
      id: Generated<number>;
      personId: number;
      raterId: number;
      role: RaterRole;
      skillId: number;
      level: number;
      comment: string;
      /** A peer's rating that is not yet evidence. See `release-ratings.ts`. */
      isSealed: boolean;
      ratedAt: Date;
    };
  }
}
