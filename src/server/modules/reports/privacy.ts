import { about, namedIn, type PersonalData } from '#platform/personal-data.ts';

export const personalData: PersonalData = {
  rules: about(
    'content',
    { table: 'reports', by: 'ownerId', erase: 'delete' },
    { table: 'reportGroups', by: 'reportId', via: 'reports', shows: [], erase: 'delete' },
    { table: 'reportPeople', by: 'personId', erase: 'delete' },
  ),
  mentions: namedIn('content', {
    table: 'reports',
    texts: ['name', 'description'],
    json: ['definition'],
  }),
};
