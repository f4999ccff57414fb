import type { Generated } from 'kysely';

declare module '#platform/db/kysely.ts' {
  interface Tables {
    /** They have left sourcing. What recruiters kept of them stays out of sight unless they come back. */
    unsourcedPeople: { personId: number };
    /** A vacancy with no row follows the organisation's setting. */
    screenings: { vacancyId: number; hidesNames: boolean };
    shortlistedPeople: { vacancyId: number; personId: number };
    candidateNotes: {
      id: Generated<number>;
      vacancyId: number;
      personId: number;
      authorId: number;
      body: string;
      wasNameHidden: boolean;
      createdAt: Date;
    };
  }
}
