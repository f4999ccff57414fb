import type { Excerpt, StoredSource } from '#contract/detection.ts';
import type { Jsonb } from '#platform/db/sql.ts';

declare module '#platform/db/kysely.ts' {
  interface Tables {
    /** Private to the person, and no evidence of anything. Of the text, only the excerpt is kept. */
    skillSuggestions: {
      personId: number;
      skillId: number;
      source: StoredSource;
      originName: string | null;
      excerpt: Jsonb<Excerpt>;
      strength: number;
      createdAt: Date;
    };
    /** Never suggested again for this person, card or other subject. */
    dismissedSkills: { subjectType: string; subjectId: number; skillId: number; dismissedAt: Date };
    /** With no role, the title has been looked at and means none. */
    titleMappings: { titleKey: string; roleId: number | null; confirmedAt: Date };
    /** The mapping that was last applied to someone. If their role now differs, somebody chose that. */
    mappedPeople: { personId: number; jobTitle: string; roleId: number };
  }
}
