import type { Generated } from 'kysely';
import type { ScimEvent, ScimRefusal } from '#contract/provisioning.ts';
import type { Jsonb } from '#platform/db/sql.ts';
import type { TokenScope } from '#rules/standing.ts';
import type { Resource } from './scim/values.ts';

/** A person's values in Trellis, each as one text, by the name of its mapping. */
export type Snapshot = Record<string, string | null>;

declare module '#platform/db/kysely.ts' {
  interface Tables {
    /** An ended token keeps its row, for the log entries that refer to it. */
    apiTokens: {
      id: Generated<number>;
      name: string;
      tokenHash: string;
      scopes: TokenScope[];
      ownerId: number;
      createdAt: Date;
      expiresAt: Date | null;
      lastUsedAt: Date | null;
      endedAt: Date | null;
      endReason: 'revoked' | 'owner_left' | null;
    };
    /** People whom a provider has written to. It sees the others too. */
    scimUsers: {
      personId: number;
      userNameKey: string;
      externalId: string | null;
      /** As the provider last wrote it. */
      resource: Jsonb<Resource>;
      /** The person just after that write. What differs now was changed in Trellis. */
      snapshot: Jsonb<Snapshot>;
      /** The mappings for which the provider has given a value, and which it can therefore clear by leaving them out. */
      provided: string[];
      /** What it called a manager who is not here yet, in lower case. */
      awaitedManager: string | null;
      updatedAt: Date;
      deletedAt: Date | null;
    };
    /** The only groups that a provider sees. Their names in Trellis can differ. */
    scimGroups: {
      groupId: number;
      displayName: string;
      displayNameKey: string;
      externalId: string | null;
      updatedAt: Date;
    };
    /** Members who have left. To the provider they are still in the group, and they rejoin it when they return. */
    scimHeldPlaces: { groupId: number; personId: number };
    scimLog: {
      id: Generated<number>;
      at: Date;
      tokenId: number | null;
      event: ScimEvent;
      subject: string | null;
      joinedCount: Generated<number>;
      leftCount: Generated<number>;
      refusal: Jsonb<ScimRefusal | null>;
    };
  }
}
