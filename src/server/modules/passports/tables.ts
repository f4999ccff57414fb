import type { Generated } from 'kysely';
import type { CredentialKind, CredentialState } from '#rules/passports.ts';

declare module '#platform/db/kysely.ts' {
  interface Tables {
    /** What a person holds from elsewhere. Certificates that Trellis issues are not among them. */
    credentials: {
      id: Generated<number>;
      personId: number;
      kind: CredentialKind;
      title: string;
      issuer: string;
      reference: string;
      url: string;
      fileId: number | null;
      issuedOn: string;
      /** Its last day, in the holder's zone. */
      expiresOn: string | null;
      /** Rises with each edit and decision, so that nobody verifies what they have not seen. */
      version: Generated<number>;
      state: CredentialState;
      savedAt: Date;
      decidedBy: number | null;
      decidedAt: Date | null;
      comment: Generated<string>;
      /** The expiry of which its holder has been told. */
      remindedOf: string | null;
    };
    credentialSkills: { credentialId: number; skillId: number; level: number };
    workExperiences: {
      id: Generated<number>;
      personId: number;
      title: string;
      employer: string;
      startedOn: string;
      endedOn: string | null;
      description: string;
    };
  }
}
