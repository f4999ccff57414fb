import { recordAudit } from '#modules/audit/api.ts';
import { transaction, type Context } from '#platform/context.ts';
import { oidcSignOutUrl } from './oidc/client.ts';
import { findProvider } from './read-providers.ts';
import { tidy } from './refusal.ts';
import { samlSignOutUrl } from './saml/logout.ts';
import type { StoredProvider } from './tables.ts';

/** Where to send a browser so that its provider signs it out too. Call it before the session is deleted. */
export async function singleLogoutUrl(ctx: Context, sessionId: number): Promise<string | null> {
  const session = await ctx.db
    .selectFrom('ssoSessions')
    .select(['providerId', 'sealedLogoutHint'])
    .where('sessionId', '=', sessionId)
    .executeTakeFirst();
  const provider = await findProvider(ctx, session?.providerId);
  if (!session || !provider?.isEnabled) return null;

  try {
    const hint = ctx.services.secrets.open(session.sealedLogoutHint);
    return provider.protocol === 'oidc'
      ? oidcSignOutUrl(ctx, provider, hint)
      : await samlSignOutUrl(ctx, provider, hint);
  } catch (error) {
    // Nothing may stand in the way of signing out here.
    ctx.log.error({ err: error, provider: provider.id }, 'single logout could not begin');
    return null;
  }
}

/** Ends the sessions that a provider names: those with these ids, or without ids all of one person's. */
export async function endRemoteSessions(
  outer: Context,
  provider: StoredProvider,
  { remoteName, remoteIds }: { remoteName?: string; remoteIds: string[] },
): Promise<void> {
  if (!remoteName && remoteIds.length === 0) return;
  await transaction(outer, async (ctx) => {
    let named = ctx.db
      .selectFrom('ssoSessions')
      .select('sessionId')
      .where('providerId', '=', provider.id);
    if (remoteName) named = named.where('remoteName', '=', tidy(remoteName));
    if (remoteIds.length > 0)
      named = named.where((eb) =>
        // A provider can name a session now though it gave it no id at the start.
        eb.or([
          eb('remoteId', 'in', remoteIds.map(tidy)),
          ...(remoteName ? [eb('remoteId', 'is', null)] : []),
        ]),
      );

    const ended = await ctx.db
      .deleteFrom('sessions')
      .where('id', 'in', named)
      .returning('personId')
      .execute();
    for (const { personId } of ended)
      await recordAudit(ctx, 'session.ended', { personId, details: { provider: provider.name } });
  });
}
