import { sql } from 'kysely';
import { readSetting } from '#modules/org/api.ts';
import { permissionsOf } from '#modules/people/api.ts';
import { fromNow } from '#platform/clock.ts';
import type { Context, UserContext } from '#platform/context.ts';
import { hashToken } from '#platform/tokens.ts';
import { actorActingFor } from './acting/policy.ts';
import { needsSecondStep } from './mfa/policy.ts';
import { idleTimeout } from './settings.ts';

/** Activity is written down at most this often, so that reading is not writing. */
const activityStepMs = 30_000;

/** Sessions that have neither run out nor stood idle for too long. */
export async function isLiveSession(ctx: Context) {
  const idleMinutes = await readSetting(ctx, idleTimeout);
  const activeSince = idleMinutes > 0 ? fromNow(ctx.clock, -idleMinutes, 'minutes') : new Date(0);
  return sql<boolean>`(sessions.expires_at > ${ctx.clock.now()} and sessions.active_at > ${activeSince})`;
}

/** Read afresh for each request, so that a change of role, status or policy holds at once. */
export async function findActor(
  ctx: Context,
  token: string,
  isActivity = false,
): Promise<UserContext['actor'] | undefined> {
  const session = await ctx.db
    .selectFrom('sessions')
    .innerJoin('people as person', 'person.id', 'personId')
    .select([
      'sessions.id',
      'personId',
      'method',
      'isVerified',
      'actingAs',
      'actingType',
      'activeAt',
    ])
    .select(permissionsOf('person.id').as('permissions'))
    .select(
      sql<boolean>`exists (select from authenticators where person_id = person.id)`.as(
        'isEnrolled',
      ),
    )
    .where('tokenHash', '=', hashToken(token))
    .where(await isLiveSession(ctx))
    .where('person.status', '<>', 'left')
    .executeTakeFirst();
  if (!session) return undefined;

  if (isActivity && ctx.clock.now().getTime() - session.activeAt.getTime() >= activityStepMs)
    await recordActivity(ctx, session.id);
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
