import type { Generated } from 'kysely';
import type { Failure } from '#contract/common.ts';
import type { TaxonomyCounts, TaxonomyImport } from '#contract/taxonomy.ts';
import type { Jsonb } from '#platform/db/sql.ts';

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
      alternativeLabels: string[];
      /** Kept equal to the role's rows in `jobRoleSkills`, so that ranking need not count them. */
      requiredCount: Generated<number>;
      optionalCount: Generated<number>;
      search: string;
    };
    /** A null level means the organisation's middle one. */
    jobRoleSkills: { roleId: number; skillId: number; isRequired: boolean; level: number | null };
    taxonomyImports: {
      id: Generated<number>;
      fileIds: Jsonb<number[]>;
      fileNames: Jsonb<string[]>;
      state: TaxonomyImport['state'];
      progress: Generated<number>;
      counts: Jsonb<TaxonomyCounts | null>;
      skipped: Jsonb<SkippedRelation[] | null>;
      failure: Jsonb<Failure | null>;
      requestedBy: number | null;
      createdAt: Date;
    };
  }
}
