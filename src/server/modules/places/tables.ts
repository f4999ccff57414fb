import type { Generated } from 'kysely';

export interface Place {
  name: string;
  city: string | null;
  state: string | null;
  country: string | null;
}

declare module '#platform/db/kysely.ts' {
  interface Tables {
    locations: Place & {
      id: Generated<number>;
      nameKey: string;
      parentId: number | null;
      streetAddress: string | null;
      postalCode: string | null;
      /** ISO 3166-1. `country` is what a people file said, and is read only where there is no code. */
      countryCode: string | null;
      latitude: number | null;
      longitude: number | null;
      version: Generated<number>;
    };
  }
}
