import { about, actedOn, namedIn, type PersonalData } from '#platform/personal-data.ts';

export const personalData: PersonalData = {
  rules: [
    ...about(
      'community',
      { table: 'channelMembers', by: 'personId', erase: 'delete' },
      { table: 'channelEntries', by: 'submittedBy', hides: ['decidedBy'], erase: { note: '' } },
    ),
    ...actedOn(
      {
        table: 'channelEntries',
        by: 'decidedBy',
        shows: ['channelId', 'state', 'decidedAt', 'reason'],
      },
      { table: 'channelRules', by: 'createdBy', shows: ['channelId', 'kind', 'createdAt'] },
    ),
  ],
  mentions: [
    ...namedIn('community', { table: 'channelEntries', texts: ['note', 'reason'] }),
    ...namedIn(
      'content',
      {
        table: 'channels',
        texts: ['name', 'description'],
        json: ['tabs', 'widgets'],
        erase: 'keep',
      },
      { table: 'rssItems', texts: ['title', 'summary'], erase: 'keep' },
    ),
  ],
};
