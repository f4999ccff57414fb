import type { ColumnType, Generated, RawBuilder } from 'kysely';
import type { Release } from '#contract/authoring.ts';
import type { CardParts } from '#contract/card-parts.ts';
import type { Picture } from '#contract/media.ts';
import type { Jsonb } from '#platform/db/sql.ts';
import type { CardAudience, CardStatus, CardType } from '#rules/cards.ts';

declare module '#platform/db/kysely.ts' {
  interface Tables {
    /** Each card as learners get it: its latest published version or, until there is one, its draft. */
    cards: {
      id: Generated<number>;
      /** Never changes, so links keep working after a card is renamed. */
      slug: string;
      cardType: CardType;
      status: CardStatus;
      /** Set on a lesson, which has its course's audience and is in no list. */
      courseId: number | null;
      title: string;
      summary: string;
      hasOwnSummary: Generated<boolean>;
      body: string;
      url: string | null;
      /** The author's figure, or else an estimate. */
      durationMinutes: number | null;
      language: string | null;
      provider: Generated<string>;
      cover: Jsonb<Picture | null>;
      /** May hold answers, so it never goes to a learner as it is. */
      parts: Jsonb<CardParts>;
      /** Read it through `cardTerms`, which fills in what is missing. */
      terms: ColumnType<object, never, RawBuilder<object>>;
      /** The files that learners may download. */
      fileIds: ColumnType<(number | string)[], number[] | undefined, number[]>;
      audience: Generated<CardAudience>;
      archiveOn: string | null;
      /** It only names training that was done elsewhere. It is always archived, and nobody can open it. */
      isRecordOnly: Generated<boolean>;
      authorId: number;
      search: string;
      version: Generated<number>;
      publishedVersion: number | null;
      createdAt: Date;
      /** When it was first published. */
      publishedAt: Date | null;
    };
    cardSkills: {
      cardId: number;
      skillId: number;
      level: number;
      /** The curator who confirmed that the card teaches this. */
      confirmedBy: number | null;
      confirmedAt: Date | null;
    };
    /** The tags of a frozen version, once skills were merged or levels renumbered. They stand in for those in its content. */
    cardVersionSkills: { cardId: number; version: number; skills: Jsonb<object[]> };
    cardGroups: { cardId: number; groupId: number };
    cardPeople: { cardId: number; personId: number };
    cardShares: {
      groupId: number;
      cardId: number;
      sharedBy: number;
      message: string;
      sharedAt: Date;
    };
    /** One that is taken back keeps its row, which still counts towards the sharer's daily limit. */
    personalShares: {
      id: Generated<number>;
      cardId: number;
      personId: number;
      sharedBy: number;
      message: string;
      sharedAt: Date;
      withdrawnAt: Date | null;
    };
    /** What editors have saved and not published. Read `fields` through `cardFields`, which fills in newer ones. */
    cardDrafts: { cardId: number; fields: Jsonb<object> };
    /** Append-only: what each published version said, so that a completion can show what was completed. */
    cardVersions: Release & {
      cardId: number;
      version: number;
      content: Jsonb<object>;
      fileIds: number[];
      publishedAt: Date;
      publishedBy: number | null;
    };
  }
}
