import { sql } from 'kysely';
import {
  about,
  actedOn,
  namedIn,
  type PersonalData,
  type Subject,
} from '#platform/personal-data.ts';
import { peersNeeded } from '#rules/skill-level.ts';

const peerAverages = ({ id }: Subject, now: Date) => sql`
  select skill_id, skills.name as skill, floor(avg(level))::int as level
  from skill_evidence evidence join skills on skills.id = skill_id
  where person_id = ${id} and evidence.source = 'peer' and (expires_at is null or expires_at > ${now})
  group by skill_id, skills.name having count(*) >= ${peersNeeded} order by 1
`;

export const personalData: PersonalData = {
  rules: [
    ...about(
      'skills',
      {
        table: 'skillEvidence',
        by: 'personId',
        // Each piece from a peer is one person's rating, with their id.
        showsWhere: sql`source <> 'peer'`,
        summary: { name: 'peerAverages', query: peerAverages },
        erase: 'delete',
      },
      { table: 'learningGoals', by: 'personId', erase: 'delete' },
      { table: 'importedPersonSkills', by: 'personId', erase: 'delete' },
    ),
    ...actedOn({
      table: 'skillEvidence',
      by: 'confirmedBy',
      shows: ['skillId', 'source', 'recordedAt'],
    }),
  ],
  mentions: namedIn('skills', { table: 'skillEvidence', texts: ['originName'] }),
};
