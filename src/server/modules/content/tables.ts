import type { Generated } from 'kysely';
import type { CardFields, CardStatus, CardType } from '#contract/content.ts';
import type { Jsonb } from '#platform/db/sql.ts';

declare module '#platform/db/kysely.ts' {
  interface Tables {
    /** Each card as it is now. */
    cards: {
      id: Generated<number>;
      /** Never changes, so links keep working after a card is renamed. */
      slug: string;
      cardType: CardType;
      status: CardStatus;
      title: string;
      summary: string;
      /** The start of the body, shown when there is no summary. */
      excerpt: string;
      body: string;
      url: string | null;
      durationMinutes: number | null;
      /** Estimated from the body, shown when there is no duration. */
      readingMinutes: number | null;
      authorId: number;
      search: string;
      version: Generated<number>;
      createdAt: Date;
      publishedAt: Date | null;
    };
    cardSkills: { cardId: number; skillId: number; level: number };
    cardShares: {
      groupId: number;
      cardId: number;
      sharedBy: number;
      message: string;
      sharedAt: Date;
    };
    /** Append-only: what each published version said, so that a completion can show what was completed. */
    cardVersions: {
      cardId: number;
      version: number;
      content: Jsonb<CardFields>;
      publishedAt: Date;
    };
  }
}
