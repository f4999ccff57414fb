import { sql } from 'kysely';
import type { CheckedInput } from '#contract/endpoint.ts';
import type * as contract from '#contract/skill-assessments.ts';
import { colleague } from '#modules/people/api.ts';
import { findHeldSkills } from '#modules/skills/api.ts';
import type { UserContext } from '#platform/context.ts';
import { byName, inputRows, namedOrNull, pageFrom } from '#platform/db/sql.ts';
import { matchesSearch } from '#platform/text-search.ts';
import type { RaterRole } from '#rules/skill-assessments.ts';

type Search = CheckedInput<typeof contract.listSentRatings>;

interface Received {
  id: number | null;
  role: RaterRole;
  skillId: number;
  level: number;
  comment: string;
  ratedAt: Date;
  raterId: number | null;
  peerCount: number | null;
}

export async function listReceivedRatings(ctx: UserContext, { q, role, ...paging }: Search) {
  const averages = [...(await findHeldSkills(ctx, ctx.actor.id))].flatMap(
    ([skillId, { evidence }]) =>
      evidence.filter(({ source }) => source === 'peer').map((piece) => ({ ...piece, skillId })),
  );
  const received = sql<Received>`(
    select id, role, skill_id, level, comment, rated_at, rater_id, null::int as peer_count
    from skill_ratings where person_id = ${ctx.actor.id} and role = 'manager'
    union all
    select null, 'peer', skill_id, level, '', recorded_at, null, peer_count
    from ${inputRows(averages, { skillId: 'bigint', level: 'smallint', recordedAt: 'timestamptz', peerCount: 'int' })}
  )`;

  let query = ctx.db
    .selectFrom(received.as('rating'))
    .innerJoin('skills as skill', 'skill.id', 'rating.skillId')
    .leftJoin('people as manager', 'manager.id', 'rating.raterId')
    .select(['role', 'level', 'comment', 'ratedAt', 'peerCount'])
    .select([namedOrNull('skill').$notNull().as('skill'), namedOrNull('manager').as('manager')])
    .where((eb) => eb.or([matchesSearch('skill.search', q), matchesSearch('manager.search', q)]))
    .orderBy('ratedAt', 'desc')
    .orderBy(byName('skill.name'))
    .orderBy('rating.id', 'desc');
  if (role) query = query.where('role', '=', role);
  return pageFrom(query, paging);
}

export function listSentRatings(ctx: UserContext, { q, role, ...paging }: Search) {
  let query = ctx.db
    .selectFrom('skillRatings as rating')
    .innerJoin('skills as skill', 'skill.id', 'rating.skillId')
    .innerJoin('people as person', 'person.id', 'rating.personId')
    .select(['rating.id', 'role', 'level', 'comment', 'ratedAt'])
    .select([namedOrNull('skill').$notNull().as('skill'), colleague.as('person')])
    .where('raterId', '=', ctx.actor.id)
    .where((eb) => eb.or([matchesSearch('skill.search', q), matchesSearch('person.search', q)]))
    .orderBy('ratedAt', 'desc')
    .orderBy(byName('skill.name'))
    .orderBy('rating.id', 'desc');
  if (role) query = query.where('role', '=', role);
  return pageFrom(query, paging);
}
