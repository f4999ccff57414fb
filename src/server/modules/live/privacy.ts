import { about, namedIn, type PersonalData } from '#platform/personal-data.ts';

export const personalData: PersonalData = {
  rules: [
    ...about(
      'learning',
      { table: 'streamReminders', by: 'personId', erase: 'delete' },
      { table: 'streamAttendance', by: 'personId', erase: 'keep' },
    ),
    ...about(
      'community',
      { table: 'streamMessages', by: 'authorId', erase: 'delete' },
      { table: 'streamMutes', by: 'personId', erase: 'delete' },
    ),
  ],
  mentions: [
    ...namedIn('community', { table: 'streamMessages', texts: ['text'] }),
    ...namedIn('content', { table: 'streams', texts: ['title'], erase: 'keep' }),
  ],
};
