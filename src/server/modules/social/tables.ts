import type { Generated } from 'kysely';
import type { ReportOutcome, ReportReason, ViewType } from '#rules/social.ts';

interface Reaction {
  cardId: number;
  personId: number;
  createdAt: Date;
}

declare module '#platform/db/kysely.ts' {
  interface Tables {
    personFollows: { followerId: number; personId: number; createdAt: Date };
    cardLikes: Reaction;
    cardRatings: Reaction & { rating: number };
    /** Private to the person. */
    cardBookmarks: Reaction;
    comments: {
      id: Generated<number>;
      cardId: number;
      parentId: number | null;
      authorId: number;
      /** A mention in it is `<@id>`. Empty once the comment is removed. */
      text: string;
      createdAt: Date;
      editedAt: Date | null;
      removedAt: Date | null;
    };
    commentMentions: { commentId: number; personId: number };
    /** People who keep their completions out of the activity stream. */
    privateLearners: { personId: number };
    /** Nothing of a blocked person's is deleted, so that unblocking restores it all. */
    personBlocks: { personId: number; reason: string; blockedBy: number; blockedAt: Date };
    /** All the reports of one card or comment, up to a decision. */
    moderationCases: {
      id: Generated<number>;
      cardId: number;
      commentId: number | null;
      /** As it was first reported, whatever its author does to it afterwards. */
      commentText: string | null;
      outcome: ReportOutcome | null;
      note: Generated<string>;
      decidedBy: number | null;
      decidedAt: Date | null;
    };
    contentReports: {
      caseId: number;
      reporterId: number;
      reason: ReportReason;
      note: string;
      /** The card's, as the reporter saw it. By the decision, they may no longer be in its audience. */
      title: string;
      createdAt: Date;
    };
    /** Counts only: who saw what is not kept. */
    cardImpressions: { cardId: number; day: string; viewType: ViewType; count: number };
  }
}
