import type { UserContext } from '#platform/context.ts';

export async function getListing({ db, actor }: UserContext) {
  const own = db.selectFrom('unlistedPeople').selectAll().where('personId', '=', actor.id);
  return { isListed: (await own.executeTakeFirst()) === undefined };
}

export async function setListing({ db, actor }: UserContext, { isListed }: { isListed: boolean }) {
  if (isListed) await db.deleteFrom('unlistedPeople').where('personId', '=', actor.id).execute();
  else
    await db
      .insertInto('unlistedPeople')
      .values({ personId: actor.id })
      .onConflict((conflict) => conflict.doNothing())
      .execute();
}
