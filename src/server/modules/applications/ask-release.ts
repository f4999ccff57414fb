import { sql } from 'kysely';
import { notify, retract } from '#modules/notifications/api.ts';
import type { Context } from '#platform/context.ts';
import { idsFrom } from '#platform/db/sql.ts';
import { paths } from '#rules/paths.ts';
import { releaseAsked } from './notices.ts';
import { orOverseers, presentManagersOf } from './policy.ts';

export const selectReleases = ({ db }: Context) =>
  db
    .selectFrom('releases as release')
    .innerJoin('applications as application', 'application.id', 'release.applicationId')
    .innerJoin('opportunities as opportunity', 'opportunity.id', 'application.opportunityId')
    .innerJoin('people as person', 'person.id', 'application.personId');

export async function askForRelease(ctx: Context, applicationId: number): Promise<void> {
  const { id } = await ctx.db
    .insertInto('releases')
    .values({ applicationId, requestedAt: ctx.clock.now() })
    .returning('id')
    .executeTakeFirstOrThrow();
  await tellReleasers(ctx, id);
}

/** Puts a waiting request before those who now decide on it, and takes it from any who no longer do. */
export async function tellReleasers(ctx: Context, id: number): Promise<void> {
  const release = await selectReleases(ctx)
    .select(['personId', 'person.name', 'title', 'kind'])
    .where('release.id', '=', id)
    .where('release.status', '=', 'pendingapproval')
    // So that a decision at this moment cannot leave a notice behind.
    .forShare('release')
    .executeTakeFirst();
  if (!release) return;

  const { personId, name, title, kind } = release;
  const askedIds = await idsFrom(
    ctx.db,
    sql`select id from ${orOverseers(presentManagersOf(personId), kind)} as asked where id <> ${personId}`,
  );
  const others = sql`(select id from people where id <> all(${askedIds}::bigint[]))`;
  await retract(ctx, releaseAsked, { keys: [id], from: others });
  await notify(ctx, releaseAsked, {
    key: id,
    to: askedIds,
    // The owner who has just approved may be the manager too.
    includesActor: true,
    params: { name, title },
    path: paths.releases,
  });
}
