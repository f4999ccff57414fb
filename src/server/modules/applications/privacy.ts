import { about, actedOn, namedIn, type PersonalData } from '#platform/personal-data.ts';

export const personalData: PersonalData = {
  rules: [
    ...about(
      'applications',
      // The rows count towards an opportunity’s places.
      {
        table: 'applications',
        by: 'personId',
        erase: { score: null, explanation: null, isShared: false },
      },
      {
        table: 'applicationMoves',
        by: 'applicationId',
        via: 'applications',
        erase: { comment: '' },
      },
      { table: 'releases', by: 'applicationId', via: 'applications', erase: 'keep' },
    ),
    ...actedOn({
      table: 'applicationMoves',
      by: 'actorId',
      shows: ['state', 'movedAt', 'comment'],
    }),
  ],
  mentions: namedIn('applications', { table: 'applicationMoves', texts: ['comment'] }),
};
