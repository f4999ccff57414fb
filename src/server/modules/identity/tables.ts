import type { Generated } from 'kysely';
import type { SignInMethod } from '#contract/identity.ts';
import type { ActingType } from '#rules/standing.ts';

export interface Session {
  id: number;
  token: string;
  expiresAt: Date;
}

declare module '#platform/db/kysely.ts' {
  interface Tables {
    passwords: { personId: number; hash: string; setAt: Date };
    /** Made by an administrator, and handed over in any way. */
    passwordLinks: {
      personId: number;
      tokenHash: string;
      /** The person's address at the time. The link may have gone there, so it ends if that is corrected. */
      email: string | null;
      createdBy: number | null;
      expiresAt: Date;
    };
    /** Asked for by anyone, and good only while the person still has the address that it went to. */
    passwordResets: { tokenHash: string; personId: number; email: string; expiresAt: Date };
    sessions: {
      id: Generated<number>;
      /** Replaced whenever the session's powers change. */
      tokenHash: string;
      personId: number;
      method: SignInMethod;
      address: string;
      userAgent: string;
      /** It has passed the second step, or began in a trusted browser. */
      isVerified: boolean;
      /** When its provider last vouched for the person afresh. A signature uses that up. */
      confirmedAt: Date | null;
      actingAs: number | null;
      actingType: ActingType | null;
      createdAt: Date;
      activeAt: Date;
      expiresAt: Date;
    };
    /** Keys are hashed, because people sometimes type their password where their name belongs. */
    signInAttempts: { keyHash: string; count: number; expiresAt: Date };
    /** `lastTimeStep` is that of the last code accepted, so that no code works twice. */
    authenticators: {
      personId: number;
      sealedSecret: string;
      lastTimeStep: number;
      createdAt: Date;
    };
    recoveryCodes: { personId: number; codeHash: string };
    trustedBrowsers: { tokenHash: string; personId: number; expiresAt: Date };
  }
}
