/** Someone who keeps their skills out of the directory and the graph. */
export interface UnlistedPerson {
  personId: number;
}

declare module '#platform/db/kysely.ts' {
  interface Tables {
    unlistedPeople: UnlistedPerson;
  }
}
