import type { ColumnType, Generated } from 'kysely';

/** The first two leave a certificate revoked, and the others replaced. */
export type EndingCause = 'revoked' | 'voided' | 'renamed' | 'corrected';

declare module '#platform/db/kysely.ts' {
  interface Tables {
    /** Append-only. How the organisation looked at some time, shared by all that it issued then. */
    certificateDesigns: {
      id: Generated<number>;
      fingerprint: string;
      organisation: string;
      colour: string;
      logo: Buffer | null;
    };
    /** Append-only. What was printed, whatever has changed since. The PDF itself is drawn on request. */
    certificates: {
      id: Generated<number>;
      code: string;
      completionId: number;
      /** The one before it, for the same completion. */
      followsId: number | null;
      personId: number;
      cardId: number;
      designId: number;
      title: string;
      score: ColumnType<string | null, number | null>;
      creditMinutes: number;
      completedAt: Date;
      timeZone: string;
      completedOn: string;
      issuedOn: string;
      /** Null in older rows, as is an ending's `endedAt`. */
      issuedAt: Date | null;
      /** Null if it never expires, or if another system gave its expiry. */
      validMonths: number | null;
      expiresOn: string | null;
      /** The last second of `expiresOn`. */
      expiresAt: Date | null;
    };
    /** Kept apart, so that they can be erased. */
    certificateNames: {
      certificateId: number;
      holder: string;
      signatoryName: string;
      signatoryTitle: string;
    };
    /** Append-only, so nothing brings a certificate back. Expiry is not stored: it follows from the clock. */
    certificateEndings: {
      certificateId: number;
      cause: EndingCause;
      endedOn: string;
      endedAt: Date | null;
      endedBy: number | null;
    };
    /** Kept apart, so that they can be erased. */
    revocationReasons: { certificateId: number; reason: string };
    /** Those whose holder has been reminded. */
    certificateReminders: { certificateId: number };
  }
}
