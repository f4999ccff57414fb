import { about, actedOn, namedIn, type PersonalData } from '#platform/personal-data.ts';

export const personalData: PersonalData = {
  rules: [
    ...about('learning', { table: 'classSeats', by: 'personId', erase: 'keep' }),
    ...actedOn(
      { table: 'classInstructors', by: 'personId', shows: ['classId'] },
      { table: 'classSeats', by: 'markedBy', shows: ['classId', 'markedAt'] },
    ),
  ],
  mentions: [
    ...namedIn('learning', { table: 'classes', texts: ['note', 'cancellationNote'] }),
    ...namedIn('content', { table: 'classes', texts: ['room', 'meetingUrl'], erase: 'keep' }),
  ],
};
