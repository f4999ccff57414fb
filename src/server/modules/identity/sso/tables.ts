import type { Generated, Selectable } from 'kysely';
import type { Mapping, SsoProtocol, TestResult } from '#contract/sso.ts';
import type { Tables } from '#platform/db/kysely.ts';
import type { Jsonb } from '#platform/db/sql.ts';
import type { Permission } from '#rules/permissions.ts';
import type { OidcMetadata } from './oidc/discovery.ts';
import type { SamlMetadata } from './saml/metadata.ts';

export type StoredProvider = Selectable<Tables['ssoProviders']>;
export type Attempt = Selectable<Tables['ssoAttempts']>;

export interface Purpose {
  returnPath: string;
  isTest?: true;
  confirmsSessionId?: number;
}

declare module '#platform/db/kysely.ts' {
  interface Tables {
    ssoProviders: {
      id: string;
      protocol: SsoProtocol;
      name: string;
      nameKey: string;
      isEnabled: Generated<boolean>;
      createsAccounts: Generated<boolean>;
      allowedDomains: Generated<string[]>;
      mapping: Jsonb<Mapping>;
      /** What those who set it up did not hold. It signs in nobody who holds any of these. */
      withheldPermissions: Permission[];
      metadataUrl: Generated<string>;
      metadata: Jsonb<OidcMetadata | SamlMetadata | null>;
      loadedAt: Date | null;
      clientId: Generated<string>;
      /** The client secret, or for SAML the private key of `ownCertificate`. */
      sealedSecret: string | null;
      ownCertificate: string | null;
      version: Generated<number>;
      createdAt: Date;
    };
    ssoAccounts: {
      id: Generated<number>;
      providerId: string;
      personId: number;
      subject: string;
      label: string;
      /** The person was created by this sign-in, so their name and address follow the provider's. */
      isOrigin: boolean;
      linkedAt: Date;
      usedAt: Date;
    };
    /** What the provider calls a session and its owner, for signing out on both sides. */
    ssoSessions: {
      sessionId: number;
      providerId: string;
      remoteName: string;
      remoteId: string | null;
      sealedLogoutHint: string;
    };
    /** A sign-in that has gone to the provider. It can be answered once. */
    ssoAttempts: {
      stateHash: string;
      providerId: string;
      providerVersion: number;
      browserHash: string;
      returnPath: string;
      isTest: boolean;
      /** It signs nobody in, and asks the provider to vouch afresh for this session's owner. */
      confirmsSessionId: number | null;
      isAnswered: Generated<boolean>;
      /** With `sealedIdentity`, a verified SAML answer that waits for its browser. */
      ticketHash: string | null;
      sealedIdentity: string | null;
      expiresAt: Date;
    };
    ssoSeenMessages: { providerId: string; idHash: string; expiresAt: Date };
    /** The last test of each provider. It holds someone's claims, so it is soon removed. */
    ssoTests: { providerId: string; result: Jsonb<TestResult>; at: Date; expiresAt: Date };
  }
}
