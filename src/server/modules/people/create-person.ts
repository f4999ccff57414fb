import { orgToday } from '#modules/org/api.ts';
import { transaction, type Context } from '#platform/context.ts';
import type { BuiltInRole } from '#rules/permissions.ts';
import { lockDirectory, personSearchVector } from './directory.ts';
import { peopleChanged } from './events.ts';
import { recordHistory } from './history.ts';

interface NewPerson {
  firstName: string;
  lastName: string;
  email: string;
  role?: Exclude<BuiltInRole, 'member'>;
}

/** Adds one person who is in no file, such as the first administrator. Returns their id. */
export function createPerson(outer: Context, { role, ...fields }: NewPerson): Promise<number> {
  return transaction(outer, async (ctx) => {
    await lockDirectory(ctx);
    const search = personSearchVector({ ...fields, employeeId: null, jobTitle: null });
    const { id } = await ctx.db
      .insertInto('people')
      .values({
        ...fields,
        search,
        status: 'active',
        isImported: false,
        createdAt: ctx.clock.now(),
      })
      .returning('id')
      .executeTakeFirstOrThrow();

    if (role)
      await ctx.db.insertInto('personRoles').values({ personId: id, roleKey: role }).execute();
    await recordHistory(ctx, [id], await orgToday(ctx));
    await peopleChanged.publish(ctx, { personIds: [id], leftIds: [] });
    return id;
  });
}
