import { sql } from 'kysely';
import { groupMembersChanged, syncMembers } from '#modules/groups/api.ts';
import { peopleChanged } from '#modules/people/api.ts';
import type { Context } from '#platform/context.ts';
import { isAnyOf } from '#platform/db/sql.ts';

/** A provider does not send a deactivated member's groups again when they return, however long that takes. */
export const holdPlaces = groupMembersChanged.subscribe({
  name: 'provisioning.hold-places',
  inTransaction: true,
  async run({ db, clock }, { groupId, leftIds }) {
    const isProvisioned = await db
      .updateTable('scimGroups')
      .set({ updatedAt: clock.now() })
      .where('groupId', '=', groupId)
      .returning('groupId')
      .executeTakeFirst();
    if (!isProvisioned || leftIds.length === 0) return;
    await sql`
      insert into scim_held_places (group_id, person_id)
      select ${groupId}, id from people where ${isAnyOf('id', leftIds)} and status = 'left'
      on conflict do nothing
    `.execute(db);
  },
});

/** The event's lock on people covers every group. */
export const returnPlaces = peopleChanged.subscribe({
  name: 'provisioning.return-places',
  inTransaction: true,
  async run(ctx, { personIds }) {
    const { rows } = await sql<{ groupId: number; addIds: number[] }>`
      with returned as (
        delete from scim_held_places held using people person
        where person.id = held.person_id and ${isAnyOf('held.personId', personIds)} and person.status <> 'left'
        returning held.group_id, held.person_id
      )
      select group_id, jsonb_agg(person_id) as add_ids from returned join groups on groups.id = group_id
      where groups.deleted_at is null group by group_id
    `.execute(ctx.db);
    for (const { groupId, addIds } of rows) await syncMembers(ctx, groupId, { addIds });
  },
});

/** A user whom the provider has deleted is in none of its groups. The directory must be locked. */
export async function giveUpPlaces(ctx: Context, personId: number): Promise<void> {
  const places = await ctx.db
    .deleteFrom('scimHeldPlaces')
    .where('personId', '=', personId)
    .returning('groupId')
    .execute();
  for (const { groupId } of places) await syncMembers(ctx, groupId, { removeIds: [personId] });
}
