import type { ColumnType, Generated, RawBuilder } from 'kysely';
import type { Picture } from '#contract/media.ts';
import type { Jsonb } from '#platform/db/sql.ts';
import type { DateFormat } from '#rules/dates.ts';
import type { ChosenSection } from '#rules/profiles.ts';

type Sections = Partial<Record<ChosenSection, boolean>>;

declare module '#platform/db/kysely.ts' {
  interface Tables {
    /** What a person says of themselves, and how they like their pages. The row appears when there is something to keep. */
    profiles: {
      personId: number;
      handle: string | null;
      bio: Generated<string>;
      dateFormat: DateFormat | null;
      isAccessibilityMode: Generated<boolean>;
      landingPath: string | null;
      defaultGroupId: number | null;
      onboardedAt: Date | null;
      picture: Jsonb<Picture | null>;
      cover: Jsonb<Picture | null>;
      /** Whether colleagues see each section about which the person has chosen. */
      sections: ColumnType<Sections, RawBuilder<Sections> | undefined, RawBuilder<Sections>>;
    };
  }
}
