import type { Generated } from 'kysely';
import type { Failure } from '#contract/common.ts';
import type { ReadTable, Rejection, TaxonomyCounts, TaxonomyImport } from '#contract/taxonomy.ts';
import type { Jsonb } from '#platform/db/sql.ts';
import type { JobTermKind } from '#rules/opportunities.ts';

export interface SkippedRelation {
  file: string;
  row: number;
  from: string;
  to: string;
  reason: string;
}

declare module '#platform/db/kysely.ts' {
  interface Tables {
    jobRoles: {
      id: Generated<number>;
      /** The published taxonomy it came from, whose credit must be shown with it. */
      source: string | null;
      externalId: string | null;
      title: string;
      description: string;
      family: string | null;
      /** The four-digit ISCO-08 group of an ESCO role, which says roughly how senior it is. */
      iscoGroup: number | null;
      jobLevelId: number | null;
      careerTrackId: number | null;
      alternativeLabels: string[];
      /** The organisation really has it. Others are only in its library. */
      isAdopted: Generated<boolean>;
      /** Kept equal to the role's rows in `jobRoleSkills`, so that ranking need not count them. */
      requiredCount: Generated<number>;
      optionalCount: Generated<number>;
      search: string;
      version: Generated<number>;
    };
    /** Job levels and career tracks, each in the organisation's order. */
    jobTerms: {
      id: Generated<number>;
      kind: JobTermKind;
      name: string;
      nameKey: string;
      position: number;
    };
    /** A null level means the organisation's middle one. */
    jobRoleSkills: { roleId: number; skillId: number; isRequired: boolean; level: number | null };
    /** Those of `jobRoleSkills` whose skill is retired. They go back if it is restored. */
    retiredRequirements: Tables['jobRoleSkills'];
    taxonomyImports: {
      id: Generated<number>;
      fileIds: Jsonb<number[]>;
      fileNames: Jsonb<string[]>;
      state: TaxonomyImport['state'];
      progress: Generated<number>;
      counts: Jsonb<TaxonomyCounts | null>;
      skipped: Jsonb<SkippedRelation[] | null>;
      isDryRun: boolean;
      /** Where new ESCO and O*NET roles go. Null leaves it to whether there is a library yet. */
      isForLibrary: boolean | null;
      tables: Jsonb<ReadTable[]>;
      newSkills: Jsonb<string[]>;
      rejected: Jsonb<Rejection[]>;
      failure: Jsonb<Failure | null>;
      requestedBy: number | null;
      createdAt: Date;
    };
  }
}
