import type { Generated } from 'kysely';

export interface Place {
  name: string;
  city: string | null;
  state: string | null;
  country: string | null;
}

declare module '#platform/db/kysely.ts' {
  interface Tables {
    locations: Place & { id: Generated<number>; nameKey: string };
  }
}
