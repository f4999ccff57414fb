import { about, actedOn, type PersonalData } from '#platform/personal-data.ts';

export const personalData: PersonalData = {
  rules: [
    ...about(
      'assignments',
      { table: 'dueReminders', by: 'personId', erase: 'delete' },
      { table: 'escalations', by: 'personId', erase: 'delete' },
      { table: 'nudges', by: 'personId', erase: 'delete' },
    ),
    ...actedOn({ table: 'escalations', by: 'managerId', shows: ['cardId', 'sentOn'] }),
  ],
};
