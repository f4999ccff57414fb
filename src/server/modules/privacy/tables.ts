export interface LegalHold {
  personId: number;
  reason: string;
  placedBy: number | null;
  placedAt: Date;
}

declare module '#platform/db/kysely.ts' {
  interface Tables {
    legalHolds: LegalHold;
    /** It is finished once no retention rule keeps anything. When it began is `people.erasedAt`. */
    erasures: { personId: number; erasedBy: number | null; isFinished: boolean };
  }
}
