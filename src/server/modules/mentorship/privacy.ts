import { sql } from 'kysely';
import { about, namedIn, type PersonalData } from '#platform/personal-data.ts';
import { searchVector } from '#platform/text-search.ts';

export const personalData: PersonalData = {
  rules: about(
    'mentoring',
    {
      table: 'mentors',
      by: 'id',
      erase: { slug: sql`'erased-' || id`, description: '', languages: '{}', search: '' },
    },
    { table: 'mentorSkills', by: 'mentorId', erase: 'delete' },
    { table: 'mentorOptions', by: 'mentorId', erase: 'delete' },
    { table: 'menteeInterests', by: 'personId', erase: 'delete' },
    { table: 'mentorships', by: ['mentorId', 'menteeId'], erase: { message: '', reply: '' } },
    { table: 'mentorshipSkills', by: 'mentorshipId', via: 'mentorships', erase: 'keep' },
    { table: 'mentorshipChoices', by: 'mentorshipId', via: 'mentorships', erase: 'keep' },
    {
      table: 'mentorshipMeetings',
      by: 'mentorshipId',
      via: 'mentorships',
      erase: { title: '', place: '' },
    },
    { table: 'mentorshipGoals', by: 'mentorshipId', via: 'mentorships', erase: 'delete' },
    { table: 'mentorshipNotes', by: 'mentorshipId', via: 'mentorships', erase: 'delete' },
    {
      table: 'mentorshipFeedback',
      by: 'mentorshipId',
      via: 'mentorships',
      shows: [],
      erase: 'delete',
    },
    // Only what they gave is exported.
    {
      table: 'mentorshipFeedback',
      by: 'mentorshipId',
      where: ({ id }) =>
        sql`exists (select from mentorships where id = mentorship_id and ${id} = case side when 'mentor' then mentor_id else mentee_id end)`,
      erase: 'delete',
    },
  ),
  mentions: namedIn(
    'mentoring',
    { table: 'mentors', texts: ['description'], search: (text) => searchVector('', text) },
    { table: 'mentorships', texts: ['message', 'reply'] },
    { table: 'mentorshipGoals', texts: ['title'] },
    { table: 'mentorshipMeetings', texts: ['title', 'place'] },
    { table: 'mentorshipNotes', texts: ['text'] },
    { table: 'mentorshipFeedback', texts: ['comment'] },
  ),
};
