import type { Generated } from 'kysely';
import type { ExtensionFields } from '#contract/extensions.ts';
import type { Jsonb } from '#platform/db/sql.ts';

declare module '#platform/db/kysely.ts' {
  interface Tables {
    /** Where each remote is. Its code and its manifest stay with whoever hosts it. */
    extensions: Omit<ExtensionFields, 'settings'> & {
      id: Generated<number>;
      settings: Jsonb<ExtensionFields['settings']>;
      version: Generated<number>;
    };
  }
}
