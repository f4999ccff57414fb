import type { Generated } from 'kysely';
import type { ReportDefinition, ReportSchedule } from '#contract/reports-definition.ts';
import type { Jsonb } from '#platform/db/sql.ts';

declare module '#platform/db/kysely.ts' {
  interface Tables {
    /** A question and never its answer, which is worked out for each reader. */
    reports: {
      id: Generated<number>;
      ownerId: number;
      name: string;
      description: string;
      definition: Jsonb<ReportDefinition>;
      schedule: Jsonb<ReportSchedule | null>;
      nextRunAt: Date | null;
      version: Generated<number>;
      updatedAt: Date;
    };
    reportPeople: { reportId: number; personId: number };
    reportGroups: { reportId: number; groupId: number };
  }
}
