import type { Generated } from 'kysely';

declare module '#platform/db/kysely.ts' {
  interface Tables {
    /** Triggers add a row for each statement that changes something searchable, so no writer can forget to. */
    searchChanges: { source: string; ids: (number | string)[]; madeBy: string; madeAt: Date };
    /** One row for each wording and day. It holds no person and no time of day, which could give one away. */
    missedSearches: {
      id: Generated<number>;
      key: string;
      day: string;
      text: string;
      times: number;
    };
  }
}
