import type { BrandAsset, MenuItem, navigationVersions } from '#contract/appearance.ts';
import type { Jsonb } from '#platform/db/sql.ts';
import type { MemberFeature } from '#rules/features.ts';

declare module '#platform/db/kysely.ts' {
  interface Tables {
    /** Small, and needed by every process before anyone signs in, so kept here and not in the file store. */
    brandAssets: { kind: BrandAsset; content: Buffer; hash: string };
    /** One row, once the menu has been arranged. */
    menu: {
      layout: (typeof navigationVersions)[number];
      items: Jsonb<MenuItem[]>;
      version: number;
    };
    /** A feature with no rows is for everyone. */
    featureGroups: { feature: MemberFeature; groupId: number };
  }
}
