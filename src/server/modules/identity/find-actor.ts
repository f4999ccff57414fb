import { sql } from 'kysely';
import { readSetting } from '#modules/org/api.ts';
import { permissionsOf } from '#modules/people/api.ts';
import { fromNow } from '#platform/clock.ts';
import type { Context, UserContext } from '#platform/context.ts';
import { prepared } from '#platform/db/kysely.ts';
import { preparedQuery } from '#platform/db/prepared-query.ts';
import { hashToken } from '#platform/tokens.ts';
import { actorActingFor } from './acting/policy.ts';
import { needsSecondStep } from './mfa/policy.ts';
import { idleTimeout } from './settings.ts';

/** Activity is written down at most this often, so that reading is not writing. */
const activityStepMs = 30_000;

async function idleBefore(ctx: Context) {
  const idleMinutes = await readSetting(ctx, idleTimeout);
  return idleMinutes > 0 ? fromNow(ctx.clock, -idleMinutes, 'minutes') : new Date(0);
}

const isLive = (now: unknown, activeSince: unknown) =>
  sql<boolean>`(sessions.expires_at > ${now} and sessions.active_at > ${activeSince})`;

/** Sessions that have neither run out nor stood idle for too long. */
export const isLiveSession = async (ctx: Context) => isLive(ctx.clock.now(), await idleBefore(ctx));

/** It also notes activity, in a session that was last active by `notedBy`. A crash may lose that, so it does not wait for the disk. */
const findSession = preparedQuery<{ hash: string; now: Date; idle: Date; notedBy: Date }>()((
  db,
  param,
) => {
  const isNamed = sql<boolean>`token_hash = ${param('hash')} and ${isLive(param('now'), param('idle'))}`;
  return db
    .with(
      'noted',
      () => sql`(
          update sessions set active_at = ${param('now')} where ${isNamed} and active_at <= ${param('notedBy')}
          returning set_config('synchronous_commit', 'off', true)
        )`,
    )
    .selectFrom('sessions')
    .modifyFront(prepared)
    .innerJoin('people as person', 'person.id', 'personId')
    .select(['sessions.id', 'personId', 'method', 'isVerified', 'actingAs', 'actingType'])
    .select(permissionsOf('person.id').as('permissions'))
    .select(
      sql<boolean>`exists (select from authenticators where person_id = person.id)`.as(
        'isEnrolled',
      ),
    )
    .where(isNamed)
    .where('person.status', '<>', 'left');
});

/** Read afresh for each request, so that a change of role, status or policy holds at once. `isActivity` is not for use in a transaction. */
export async function findActor(
  ctx: Context,
  token: string,
  isActivity = false,
): Promise<UserContext['actor'] | undefined> {
  const now = ctx.clock.now();
  const [session] = await findSession(ctx.db, {
    hash: hashToken(token),
    now,
    idle: await idleBefore(ctx),
    notedBy: new Date(isActivity ? now.getTime() - activityStepMs : 0),
  });
  if (!session) return undefined;

  const { personId: id, id: sessionId, permissions, actingAs, actingType } = session;
  if (await needsSecondStep(ctx, session))
    return { id, sessionId, permissions: [], standing: 'unverified' };

  const actor = { id, sessionId, permissions };
  if (!actingAs || !actingType) return actor;
  const acting = await actorActingFor({ ...ctx, actor }, actingAs, actingType);
  // The right to act has gone. Falling back to the real person would have an open page write in the wrong name.
  if (!acting) await ctx.db.deleteFrom('sessions').where('id', '=', sessionId).execute();
  return acting;
}

export async function recordActivity(ctx: Context, sessionId = 0): Promise<void> {
  await ctx.db
    .updateTable('sessions')
    .set({ activeAt: ctx.clock.now() })
    .where('id', '=', sessionId)
    .execute();
}
