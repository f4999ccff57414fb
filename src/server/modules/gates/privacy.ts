import { sql } from 'kysely';
import { about, actedOn, namedIn, type PersonalData } from '#platform/personal-data.ts';

export const personalData: PersonalData = {
  rules: [
    ...about(
      'signatures',
      { table: 'gatePasses', by: 'enrolmentId', via: 'enrolments', erase: 'keep' },
      {
        table: 'signerNames',
        by: 'passId',
        via: 'gatePasses',
        retention: {
          rule: 'signatureRetentionYears',
          since: sql`(select passed_at from gate_passes where id = pass_id)`,
        },
        erase: 'delete',
      },
    ),
    ...actedOn({ table: 'gatePasses', by: 'approvedBy', shows: ['gate', 'passedAt'] }),
  ],
  mentions: [
    ...namedIn('learning', { table: 'evaluationAnswers', texts: ['text'] }),
    ...namedIn(
      'content',
      { table: 'gatePasses', texts: ['statement'], erase: 'keep' },
      { table: 'evaluationAnswers', texts: ['question'], erase: 'keep' },
    ),
  ],
};
