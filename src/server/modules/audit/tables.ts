import type { Generated } from 'kysely';
import type { AuditAction } from '#contract/audit.ts';
import type { Jsonb } from '#platform/db/sql.ts';

export type Details = Record<string, unknown>;

declare module '#platform/db/kysely.ts' {
  interface Tables {
    /** Append-only, so it holds ids and never a name or an address. */
    auditEntries: {
      id: Generated<number>;
      at: Date;
      action: AuditAction;
      actorId: number | null;
      personId: number | null;
      details: Jsonb<Details>;
    };
    /** The part of an entry that can be erased. It is not in the hash. */
    auditPersonalValues: { entryId: number; details: Jsonb<Details> };
    /** Entries waiting to be chained. Ids commit out of order, so the highest chained id would not do. */
    auditUnchained: { entryId: number };
    auditChain: { position: number; entryId: number; hash: string };
  }
}
