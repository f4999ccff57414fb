import type { Generated } from 'kysely';
import type { Wishes } from '#contract/career.ts';
import type { Picture } from '#contract/media.ts';
import type { Opportunity } from '#contract/opportunities.ts';
import type { Jsonb } from '#platform/db/sql.ts';
import type { CareerMark } from '#rules/career-search.ts';
import type { CareerType, OpportunityKind, OpportunityStatus } from '#rules/opportunities.ts';

declare module '#platform/db/kysely.ts' {
  interface Tables {
    /** Vacancies and projects. Each day is stored beside the moment that it makes in `timeZone`. */
    opportunities: Pick<Opportunity, 'languages' | 'workplaceModel' | 'jobType' | 'schedule'> & {
      id: Generated<number>;
      kind: OpportunityKind;
      slug: string;
      status: Generated<OpportunityStatus>;
      title: string;
      description: string;
      thumbnail: Jsonb<Picture | null>;
      timeZone: string;
      opensOn: string | null;
      opensAt: Date | null;
      applicationDeadline: string | null;
      deadlineAt: Date | null;
      closesOn: string | null;
      closesAt: Date | null;
      startDate: string | null;
      startsAt: Date | null;
      endDate: string | null;
      endsAt: Date | null;
      isApplicationRequired: boolean;
      maxPositions: number | null;
      /** Kept equal to the applications that hold a place, so that a constraint can guard capacity. */
      placesTaken: Generated<number>;
      certificateCardId: number | null;
      timeZones: string[];
      timeCommitment: string;
      isRemotePossible: boolean;
      jobLevelId: number | null;
      careerTrackId: number | null;
      applyUrl: string | null;
      reference: string | null;
      /** Kept equal to its skills that are not retired, so that ranking need not count them. */
      requiredCount: Generated<number>;
      optionalCount: Generated<number>;
      search: string;
      version: Generated<number>;
      createdAt: Date;
      /** When people could first see it, which for a scheduled one lies ahead. */
      publishedAt: Date | null;
      closedAt: Date | null;
    };
    /** A null level means the organisation's middle one. A retired skill counts in no match until it is restored. */
    opportunitySkills: {
      opportunityId: number;
      skillId: number;
      isRequired: boolean;
      level: number | null;
      isRetired: Generated<boolean>;
    };
    opportunityOwners: { opportunityId: number; personId: number };
    opportunityRoles: { opportunityId: number; roleId: number };
    opportunityLocations: { opportunityId: number; locationId: number };
    opportunityUnits: { opportunityId: number; unitId: number };
    /** Private to the person. */
    careerPreferences: { personId: number; wishes: Jsonb<Wishes> };
    /** Private to the person, except an aspiration that they share with their manager. A mentor's `itemId` is their person id. */
    careerMarks: {
      personId: number;
      type: CareerType;
      itemId: number;
      mark: CareerMark;
      isShared: Generated<boolean>;
      createdAt: Date;
    };
  }
}
