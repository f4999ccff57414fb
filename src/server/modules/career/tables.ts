import type { Generated } from 'kysely';
import type { CareerFilters } from '#contract/career-search.ts';
import type { Jsonb } from '#platform/db/sql.ts';
import type { CareerType } from '#rules/opportunities.ts';

declare module '#platform/db/kysely.ts' {
  interface Tables {
    savedSearches: {
      id: Generated<number>;
      personId: number;
      type: CareerType;
      name: string;
      filters: Jsonb<CareerFilters>;
      notifies: boolean;
      /** What was listed up to this moment is not new. */
      checkedAt: Date;
      createdAt: Date;
    };
  }
}
