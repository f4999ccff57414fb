import { sql } from 'kysely';
import { peopleChanged } from '#modules/people/api.ts';
import { isAnyOf } from '#platform/db/sql.ts';
import { linkAwaitingReports } from './managers.ts';

/** Keeps what providers see in step with changes that were made in Trellis. */
export const followPeople = peopleChanged.subscribe({
  name: 'provisioning.follow-people',
  inTransaction: true,
  async run(ctx, { personIds }) {
    // A manager who was chosen here meanwhile ends the wait for the provider's.
    await sql`
      update scim_users link set updated_at = ${ctx.clock.now()}, awaited_manager = case
        when link.snapshot ->> 'manager' is not distinct from 'user-' || person.manager_id then awaited_manager
      end
      from people person where person.id = link.person_id and ${isAnyOf('link.personId', personIds)}
    `.execute(ctx.db);
    await linkAwaitingReports(ctx, personIds);
  },
});
