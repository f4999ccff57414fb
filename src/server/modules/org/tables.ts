import type { SettingValue } from '#contract/org.ts';
import type { Jsonb } from '#platform/db/sql.ts';

export interface StoredSetting {
  value: SettingValue;
  version: number;
}

declare module '#platform/db/kysely.ts' {
  interface Tables {
    /** Only what has been set. The rest have the default that their module declares. */
    settings: { key: string; value: Jsonb<SettingValue>; version: number };
  }
}
