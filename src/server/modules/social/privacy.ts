import { sql } from 'kysely';
import { about, actedOn, namedIn, type PersonalData } from '#platform/personal-data.ts';

export const personalData: PersonalData = {
  rules: [
    ...about(
      'community',
      { table: 'personFollows', by: 'followerId', erase: 'delete' },
      { table: 'personFollows', by: 'personId', shows: ['createdAt'], erase: 'delete' },
      { table: 'cardLikes', by: 'personId', erase: 'delete' },
      { table: 'cardRatings', by: 'personId', erase: 'delete' },
      { table: 'cardBookmarks', by: 'personId', erase: 'delete' },
      // The rows hold others’ replies in place.
      {
        table: 'comments',
        by: 'authorId',
        erase: { text: '', removedAt: sql`coalesce(removed_at, edited_at, created_at)` },
      },
      { table: 'commentMentions', by: 'commentId', via: 'comments', shows: [], erase: 'delete' },
      { table: 'commentMentions', by: 'personId', erase: 'keep' },
      {
        table: 'moderationCases',
        by: 'commentId',
        via: 'comments',
        shows: ['commentText', 'outcome', 'decidedAt'],
        // An author hears of a report only if it is upheld.
        showsWhere: sql`outcome <> 'dismissed'`,
        erase: { commentText: '', note: '' },
      },
      { table: 'contentReports', by: 'reporterId', erase: { note: '' } },
      { table: 'privateLearners', by: 'personId', erase: 'keep' },
      { table: 'personBlocks', by: 'personId', shows: ['reason', 'blockedAt'], erase: 'delete' },
    ),
    ...actedOn(
      { table: 'moderationCases', by: 'decidedBy', shows: ['outcome', 'decidedAt'] },
      { table: 'personBlocks', by: 'blockedBy', shows: ['blockedAt'] },
    ),
  ],
  mentions: namedIn(
    'community',
    { table: 'comments', texts: ['text'] },
    { table: 'moderationCases', texts: ['commentText', 'note'] },
    { table: 'contentReports', texts: ['note', 'title'] },
    { table: 'personBlocks', texts: ['reason'] },
  ),
};
