import { orgToday } from '#modules/org/api.ts';
import { transaction, type Context } from '#platform/context.ts';
import type { BuiltInRole } from '#rules/permissions.ts';
import { checkPerson, type PersonValues } from './check-person.ts';
import { lockDirectory, personSearchVector } from './directory.ts';
import { peopleChanged } from './events.ts';
import { recordHistory } from './history.ts';

type NewPerson = Partial<PersonValues> &
  Pick<PersonValues, 'firstName'> & { role?: Exclude<BuiltInRole, 'member'> };

/** Adds one person who is in no file, and returns their id. The caller has decided that the actor may. */
export function createPerson(outer: Context, { role, ...given }: NewPerson): Promise<number> {
  return transaction(outer, async (ctx) => {
    await lockDirectory(ctx);
    const person = {
      ...given,
      lastName: given.lastName ?? '',
      email: given.email ?? null,
      employeeId: given.employeeId ?? null,
      jobTitle: given.jobTitle ?? null,
      status: given.status ?? 'active',
    };
    await checkPerson(ctx, null, person);

    const { id } = await ctx.db
      .insertInto('people')
      .values({
        ...person,
        search: personSearchVector(person),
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
