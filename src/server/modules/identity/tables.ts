export interface Session {
  token: string;
  expiresAt: Date;
}

declare module '#platform/db/kysely.ts' {
  interface Tables {
    passwords: { personId: number; hash: string; setAt: Date };
    passwordLinks: {
      personId: number;
      tokenHash: string;
      createdBy: number | null;
      expiresAt: Date;
    };
    sessions: { tokenHash: string; personId: number; createdAt: Date; expiresAt: Date };
    /** Keys are hashed, because people sometimes type their password where their name belongs. */
    signInAttempts: { keyHash: string; count: number; expiresAt: Date };
  }
}
