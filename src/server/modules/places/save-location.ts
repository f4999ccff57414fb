import { sql } from 'kysely';
import type { LocationInput } from '#contract/locations.ts';
import { recordAudit } from '#modules/audit/api.ts';
import { transaction, type Context } from '#platform/context.ts';
import { lock } from '#platform/db/sql.ts';
import { defineEvent } from '#platform/events.ts';
import { found, invalidField, Problem } from '#platform/problem.ts';
import { nameKey } from '#platform/text-search.ts';
import { countryCodeOf } from '#rules/countries.ts';
import { locationsWithin } from './read-locations.ts';

/** Published just before the deletion, so that a module which still needs the location can refuse with a `Problem`. */
export const locationDeleting = defineEvent<{ id: number; name: string }>('places.deleting');

const lockLocations = (ctx: Context) => lock(ctx.db, 'locations');

const findLocation = async ({ db }: Context, id: number) =>
  found(await db.selectFrom('locations').selectAll().where('id', '=', id).executeTakeFirst());

/** `id` is 0 for a new location. */
async function check({ db }: Context, id: number, input: LocationInput): Promise<void> {
  if ((input.latitude === null) !== (input.longitude === null))
    throw invalidField(input.latitude === null ? 'latitude' : 'longitude', 'bothCoordinates');

  const namesake = await db
    .selectFrom('locations')
    .select('id')
    .where('nameKey', '=', nameKey(input.name))
    .where('id', '<>', id)
    .executeTakeFirst();
  if (namesake) throw invalidField('name', 'nameTaken');

  if (input.parentId === null) return;
  const parent = await db
    .selectFrom('locations')
    .select(sql<boolean>`id in ${locationsWithin(id)}`.as('isWithin'))
    .where('id', '=', input.parentId)
    .executeTakeFirst();
  if (!parent) throw invalidField('parentId', 'unknownItem');
  if (parent.isWithin) throw invalidField('parentId', 'insideItself');
}

export function createLocation(outer: Context, input: LocationInput) {
  return transaction(outer, async (ctx) => {
    await lockLocations(ctx);
    await check(ctx, 0, input);
    const { id, name } = await ctx.db
      .insertInto('locations')
      .values({ ...input, nameKey: nameKey(input.name) })
      .returning(['id', 'name'])
      .executeTakeFirstOrThrow();
    await recordAudit(ctx, 'location.created', { details: { locationId: id, title: name } });
    return { id, name };
  });
}

export function updateLocation(
  outer: Context,
  { id, version, ...input }: LocationInput & { id: number; version: number },
) {
  return transaction(outer, async (ctx) => {
    await lockLocations(ctx);
    const before = await findLocation(ctx, id);
    if (before.version !== version) throw new Problem('editConflict');
    await check(ctx, id, input);

    // What a file called the country is kept until a code takes its place.
    const country = input.countryCode || countryCodeOf(before.country) ? null : before.country;
    await ctx.db
      .updateTable('locations')
      .set({ ...input, country, nameKey: nameKey(input.name), version: version + 1 })
      .where('id', '=', id)
      .execute();
    await recordAudit(ctx, 'location.updated', { details: { locationId: id, title: input.name } });
    return { id, name: input.name };
  });
}

export function deleteLocation(outer: Context, { id }: { id: number }): Promise<void> {
  return transaction(outer, async (ctx) => {
    await lockLocations(ctx);
    const { name } = await findLocation(ctx, id);
    const part = await ctx.db
      .selectFrom('locations')
      .select('id')
      .where('parentId', '=', id)
      .executeTakeFirst();
    if (part) throw new Problem('locationInUse', { name });

    await locationDeleting.publish(ctx, { id, name });
    await ctx.db.deleteFrom('locations').where('id', '=', id).execute();
    await recordAudit(ctx, 'location.deleted', { details: { locationId: id, title: name } });
  });
}
