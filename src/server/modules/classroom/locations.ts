import { sql } from 'kysely';
import { locationDeleting } from '#modules/places/api.ts';
import type { Context } from '#platform/context.ts';
import { byName, contains } from '#platform/db/sql.ts';
import { Problem } from '#platform/problem.ts';
import { addressOfLocation } from './find-class.ts';

export async function listClassLocations({ db }: Context, { q }: { q: string }) {
  const items = await db
    .selectFrom('locations as location')
    .select(['id', 'name', addressOfLocation.as('address')])
    .where(contains(sql`concat_ws(' ', name, city)`, q))
    .orderBy(byName('name'))
    .limit(20)
    .execute();
  return { items };
}

/** A class that is over keeps the name of its place as text. */
export const keepPlacesOfClasses = locationDeleting.subscribe({
  name: 'classroom.keep-places',
  inTransaction: true,
  async run({ db, clock }, { id, name }) {
    const coming = db
      .selectFrom('classes')
      .select('id')
      .where('locationId', '=', id)
      .where('cancelledAt', 'is', null)
      .where('endsAt', '>', clock.now());
    if (await coming.executeTakeFirst()) throw new Problem('locationHasClasses', { name });
    await db
      .updateTable('classes')
      .set({ locationId: null, room: sql`concat_ws(', ', nullif(room, ''), ${name}::text)` })
      .where('locationId', '=', id)
      .execute();
  },
});
