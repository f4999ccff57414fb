import { sql, type RawBuilder } from 'kysely';
import { colleague, managersOf } from '#modules/people/api.ts';
import type { Context, UserContext } from '#platform/context.ts';
import { lock } from '#platform/db/sql.ts';
import { found } from '#platform/problem.ts';
import type { RaterRole } from '#rules/skill-assessments.ts';

type Person = RawBuilder<unknown> | number;

/**
 * A subquery for everyone who leads a person: the reverse of a whole `teamOf`. None of them can rate as a peer,
 * since they see the average and could take their own rating out of it.
 */
export const leadersOf = (person: Person) => sql<number>`(
  with recursive above (id) as (
    select report.manager_id from people report where report.id = ${person}
    union select report.manager_id from people report join above on above.id = report.id
  )
  select id from (select id from above union ${managersOf(person)}) as leader where id is not null
)`;

/** The role of the rater in `rating_invitations as invitation`. */
export const raterRole = sql<RaterRole>`coalesce(
  invitation.answered_as,
  case when invitation.rater_id in ${leadersOf(sql`invitation.person_id`)} then 'manager' else 'peer' end
)`;

/** Someone whom the actor leads. */
export async function findReport(ctx: UserContext, personId: number) {
  const report = await ctx.db
    .selectFrom('people as person')
    .select(colleague.as('person'))
    .where('id', '=', personId)
    .where('status', '<>', 'left')
    .where(sql<boolean>`${ctx.actor.id} in ${leadersOf(personId)}`)
    .executeTakeFirst();
  return found(report).person;
}

/** One person's requests and ratings change one at a time, so that the last two answers cannot miss each other. */
export const lockRatingsOf = ({ db }: Context, personId: number) =>
  lock(db, `skill ratings ${personId}`);
