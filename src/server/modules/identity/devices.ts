import Bowser from 'bowser';
import { recordAudit } from '#modules/audit/api.ts';
import { transaction, type UserContext } from '#platform/context.ts';
import { isLiveSession } from './find-actor.ts';

const mostListed = 100;

export async function listDevices(ctx: UserContext) {
  const sessions = await ctx.db
    .selectFrom('sessions')
    .select(['id', 'userAgent', 'address', 'method', 'createdAt', 'activeAt'])
    .where('personId', '=', ctx.actor.id)
    .where(await isLiveSession(ctx))
    .orderBy((eb) => eb('id', '<>', ctx.actor.sessionId ?? 0))
    .orderBy('activeAt', 'desc')
    .limit(mostListed)
    .execute();

  return {
    items: sessions.map(({ userAgent, ...session }) => {
      // The parser refuses an empty text.
      const { browser, os, platform } = Bowser.parse(userAgent || ' ');
      return {
        ...session,
        browser: browser.name?.slice(0, 40) || null,
        system: os.name ?? null,
        isMobile: platform.type === 'mobile' || platform.type === 'tablet',
        isCurrent: session.id === ctx.actor.sessionId,
      };
    }),
  };
}

/** A device that is signed out may be a lost one, and nothing says which marker is its own. So all of them go. */
export function signOutDevices(outer: UserContext, personId: number, id?: number): Promise<void> {
  return transaction(outer, async (ctx) => {
    const others = ctx.db
      .deleteFrom('sessions')
      .where('personId', '=', personId)
      .where('id', '<>', ctx.actor.sessionId ?? 0);
    await (id ? others.where('id', '=', id) : others).execute();
    await ctx.db.deleteFrom('trustedBrowsers').where('personId', '=', personId).execute();
    await recordAudit(ctx, 'session.revoked', { personId });
  });
}
