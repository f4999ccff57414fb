import { sql } from 'kysely';
import { isShownToActor, ownStateAt, selectOnRecord } from '#modules/assignments/api.ts';
import type { Team } from '#modules/people/api.ts';
import type { UserContext } from '#platform/context.ts';

/** The rows of `people as person` whom the actor leads at this moment. */
export const isInTeam = ({ members }: Team) =>
  sql<boolean>`(person.status <> 'left' and person.id in ${members})`;

export const member = sql<{
  id: number;
  name: string;
  jobTitle: string | null;
  isOnLeave: boolean;
}>`json_build_object('id', person.id, 'name', person.name, 'job_title', person.job_title, 'is_on_leave', person.status = 'on_leave')`;

/** A subquery for how each of the team stands with each card: what is open and due first, or else how the latest duty ended. */
export async function standingsOf(ctx: UserContext, team: Team) {
  const query = selectOnRecord(ctx)
    .innerJoin('people as person', 'person.id', 'duty.personId')
    .distinctOn(['duty.personId', 'duty.cardId'])
    .select(['duty.personId', 'duty.cardId', 'duty.dueDate', 'duty.dueAt'])
    .select(ownStateAt(ctx.clock.now()).as('state'))
    .where('duty.isLatest', '=', true)
    .where('card.status', '=', 'published')
    .where(isInTeam(team))
    .where(await isShownToActor(ctx))
    .orderBy('duty.personId')
    .orderBy('duty.cardId')
    .orderBy(
      sql`case when duty.status <> 'open' then duty.changed_at end desc nulls first, duty.due_at`,
    );
  return sql`${query}`;
}
