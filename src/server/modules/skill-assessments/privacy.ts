import { sql } from 'kysely';
import { about, namedIn, type PersonalData } from '#platform/personal-data.ts';

export const personalData: PersonalData = {
  rules: about(
    'skills',
    { table: 'ratingRequests', by: 'personId', erase: 'delete' },
    { table: 'ratingRequestSkills', by: 'requestId', via: 'ratingRequests', erase: 'delete' },
    // Who has answered, and when, could tell whose rating moved an average.
    {
      table: 'ratingInvitations',
      by: 'personId',
      shows: ['requestId', 'raterId'],
      erase: 'delete',
    },
    {
      table: 'ratingInvitations',
      by: 'raterId',
      shows: ['personId', 'status', 'answeredAt', 'reason'],
      erase: { reason: '' },
    },
    // Peers’ ratings are in an export only as averages, which the skills module gives.
    {
      table: 'skillRatings',
      by: 'personId',
      showsWhere: sql`role = 'manager'`,
      hides: ['isSealed'],
      erase: 'delete',
    },
    { table: 'skillRatings', by: 'raterId', hides: ['isSealed'], erase: { comment: '' } },
  ),
  mentions: namedIn(
    'skills',
    { table: 'ratingRequests', texts: ['message'] },
    { table: 'ratingInvitations', texts: ['reason'] },
    { table: 'skillRatings', texts: ['comment'] },
  ),
};
