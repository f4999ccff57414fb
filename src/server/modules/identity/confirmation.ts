import { fromNow } from '#platform/clock.ts';
import type { UserContext } from '#platform/context.ts';
import type { Browser } from '#platform/http/exchange.ts';
import { found, Problem } from '#platform/problem.ts';
import { limits } from '#rules/limits.ts';
import { safeReturnPath } from '#rules/paths.ts';
import { mayUsePassword } from './forced-sso.ts';
import { hasPassword, refuseWrongPassword } from './passwords.ts';
import { beginRoundTrip } from './sso/round-trip.ts';

const findOwnProvider = ({ db, actor }: UserContext) =>
  db
    .selectFrom('ssoSessions')
    .innerJoin('ssoProviders as provider', 'provider.id', 'providerId')
    .selectAll('provider')
    .where('sessionId', '=', actor.sessionId ?? 0)
    .where('isEnabled', '=', true)
    .executeTakeFirst();

const takesPassword = async (ctx: UserContext) =>
  (await hasPassword(ctx, ctx.actor.id)) && mayUsePassword(ctx, ctx.actor.id);

const earliestGood = ({ clock }: UserContext) =>
  fromNow(clock, -limits.confirmationMinutes, 'minutes');

export async function getConfirmation(ctx: UserContext) {
  const confirmed = await ctx.db
    .selectFrom('sessions')
    .select('id')
    .where('id', '=', ctx.actor.sessionId ?? 0)
    .where('confirmedAt', '>', earliestGood(ctx))
    .executeTakeFirst();
  return {
    takesPassword: await takesPassword(ctx),
    provider: (await findOwnProvider(ctx))?.name ?? null,
    isConfirmed: confirmed !== undefined,
  };
}

export async function startConfirmation(
  ctx: UserContext,
  { next }: { next: string },
  browser: Browser,
) {
  const provider = found(await findOwnProvider(ctx), 'ssoUnavailable');
  const purpose = { returnPath: safeReturnPath(next), confirmsSessionId: ctx.actor.sessionId };
  return { url: await beginRoundTrip(ctx, provider, browser, purpose) };
}

/** Uses up the word that the actor's provider has just given, or refuses. */
export async function spendConfirmation(ctx: UserContext): Promise<void> {
  const spent = await ctx.db
    .updateTable('sessions')
    .set({ confirmedAt: null })
    .where('id', '=', ctx.actor.sessionId ?? 0)
    .where('confirmedAt', '>', earliestGood(ctx))
    .returning('id')
    .executeTakeFirst();
  if (!spent) throw new Problem('confirmationNeeded');
}

/** Refuses unless this is the actor's password, and one that could sign them in. Call it outside a transaction. */
export async function checkOwnPassword(ctx: UserContext, password: string, field: string) {
  if (!(await takesPassword(ctx))) throw new Problem('confirmationNeeded');
  await refuseWrongPassword(ctx, password, field);
}
