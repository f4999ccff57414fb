import { about, actedOn, namedIn, type PersonalData } from '#platform/personal-data.ts';

export const personalData: PersonalData = {
  rules: [
    ...about(
      'assignments',
      { table: 'duties', by: 'personId', erase: 'keep' },
      { table: 'dutyHistory', by: 'dutyId', via: 'duties', erase: 'keep' },
      { table: 'assignmentPeople', by: 'personId', erase: 'keep' },
      { table: 'hiddenAssignments', by: 'personId', erase: 'keep' },
      { table: 'exemptions', by: 'personId', erase: 'keep' },
      {
        table: 'assignments',
        by: 'assignedBy',
        shows: ['cardId', 'priority', 'message', 'dueDate', 'createdAt'],
        erase: { message: '' },
      },
    ),
    ...actedOn(
      { table: 'assignments', by: 'withdrawnBy', shows: ['cardId', 'withdrawnAt'] },
      { table: 'exemptions', by: 'endedBy', shows: ['cardId', 'endedAt'] },
    ),
  ],
  mentions: namedIn('assignments', { table: 'assignments', texts: ['message'] }),
};
