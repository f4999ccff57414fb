import { about, actedOn, namedIn, type PersonalData } from '#platform/personal-data.ts';

export const personalData: PersonalData = {
  rules: [
    ...about('content', {
      table: 'cards',
      by: 'authorId',
      shows: [
        'id',
        'cardType',
        'status',
        'title',
        'summary',
        'body',
        'url',
        'createdAt',
        'publishedAt',
      ],
      erase: 'keep',
    }),
    ...about(
      'community',
      { table: 'cardPeople', by: 'personId', shows: [], erase: 'delete' },
      { table: 'cardShares', by: 'sharedBy', erase: { message: '' } },
      { table: 'personalShares', by: 'personId', erase: 'delete' },
      { table: 'personalShares', by: 'sharedBy', erase: { message: '' } },
    ),
    ...actedOn(
      { table: 'cardSkills', by: 'confirmedBy', shows: ['cardId', 'skillId', 'confirmedAt'] },
      { table: 'cardVersions', by: 'publishedBy', shows: ['cardId', 'publishedAt'] },
    ),
  ],
  mentions: [
    ...namedIn(
      'community',
      { table: 'cardShares', texts: ['message'] },
      { table: 'personalShares', texts: ['message'] },
    ),
    ...namedIn(
      'content',
      {
        table: 'cards',
        texts: ['title', 'summary', 'body', 'provider'],
        json: ['parts', 'terms'],
        erase: 'keep',
      },
      { table: 'cardDrafts', json: ['fields'], erase: 'keep' },
      { table: 'cardVersions', json: ['content'], erase: 'keep' },
    ),
  ],
};
