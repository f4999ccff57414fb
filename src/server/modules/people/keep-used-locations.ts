import { locationDeleting } from '#modules/places/api.ts';
import { Problem } from '#platform/problem.ts';
import { lockDirectory } from './directory.ts';
import { directoryItemDeleting } from './events.ts';

export const keepUsedLocations = locationDeleting.subscribe({
  name: 'people.keep-used-locations',
  inTransaction: true,
  async run(ctx, { id, name }) {
    await lockDirectory(ctx);
    const person = await ctx.db
      .selectFrom('people')
      .select('id')
      .where('locationId', '=', id)
      .limit(1)
      .executeTakeFirst();
    if (person) throw new Problem('locationInUse', { name });
    await directoryItemDeleting.publish(ctx, { kind: 'location', id });
  },
});
