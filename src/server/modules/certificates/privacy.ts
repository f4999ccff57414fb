import { sql } from 'kysely';
import { about, actedOn, namedIn, type PersonalData } from '#platform/personal-data.ts';

export const personalData: PersonalData = {
  rules: [
    ...about(
      'certificates',
      { table: 'certificates', by: 'personId', erase: 'keep' },
      {
        table: 'certificateNames',
        by: 'certificateId',
        via: 'certificates',
        retention: {
          rule: 'certificateRetentionYears',
          since: sql`(select completed_at from certificates where id = certificate_id)`,
        },
        erase: 'delete',
      },
      { table: 'certificateEndings', by: 'certificateId', via: 'certificates', erase: 'keep' },
      { table: 'revocationReasons', by: 'certificateId', via: 'certificates', erase: 'delete' },
      {
        table: 'certificateReminders',
        by: 'certificateId',
        via: 'certificates',
        shows: [],
        erase: 'keep',
      },
    ),
    ...actedOn({ table: 'certificateEndings', by: 'endedBy', shows: ['cause', 'endedOn'] }),
  ],
  mentions: namedIn(
    'certificates',
    { table: 'revocationReasons', texts: ['reason'] },
    { table: 'certificateNames', texts: ['signatoryName'], erase: 'keep' },
    { table: 'certificates', texts: ['title'], erase: 'keep' },
  ),
};
