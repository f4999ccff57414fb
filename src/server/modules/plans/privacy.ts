import { about, actedOn, namedIn, type PersonalData } from '#platform/personal-data.ts';

export const personalData: PersonalData = {
  rules: [
    ...about(
      'career',
      { table: 'plans', by: 'personId', erase: 'delete' },
      { table: 'planSteps', by: 'planId', via: 'plans', erase: 'delete' },
      { table: 'planPhases', by: 'planId', via: 'plans', erase: 'delete' },
      { table: 'planSkills', by: 'planId', via: 'plans', erase: 'delete' },
      { table: 'planContents', by: 'planId', via: 'plans', erase: 'delete' },
      { table: 'planShares', by: 'planId', via: 'plans', erase: 'delete' },
      { table: 'checkinItems', by: 'shareId', via: 'planShares', erase: 'delete' },
      {
        table: 'checkinItems',
        by: 'authorId',
        shows: ['kind', 'text', 'createdAt'],
        erase: 'delete',
      },
    ),
    ...actedOn(
      { table: 'planShares', by: 'personId', shows: ['sharedAt'] },
      { table: 'planContents', by: 'byId', shows: ['cardId'] },
      { table: 'checkinItems', by: 'assigneeId', shows: ['dueOn', 'isDone'] },
    ),
  ],
  mentions: namedIn('career', { table: 'checkinItems', texts: ['text'] }),
};
