import { about, namedIn, type PersonalData } from '#platform/personal-data.ts';
import { searchVector } from '#platform/text-search.ts';

export const personalData: PersonalData = {
  rules: [
    ...about('employment', { table: 'groupMemberships', by: 'personId', erase: 'keep' }),
    ...about(
      'community',
      { table: 'groupRequests', by: 'personId', erase: 'delete' },
      {
        table: 'groupRequests',
        by: 'invitedBy',
        shows: ['groupId', 'message', 'createdAt'],
        erase: { message: '' },
      },
      { table: 'groupPosts', by: 'authorId', erase: 'delete' },
    ),
  ],
  mentions: [
    ...namedIn(
      'community',
      { table: 'groupPosts', texts: ['body'], search: (body) => searchVector('', body) },
      { table: 'groupRequests', texts: ['message'] },
    ),
    ...namedIn(
      'content',
      { table: 'groups', texts: ['name', 'description'], json: ['rule', 'cover'], erase: 'keep' },
      { table: 'formerGroupNames', texts: ['name'], erase: 'keep' },
    ),
  ],
};
