import { fromNow } from '#platform/clock.ts';
import type { Context } from '#platform/context.ts';
import { Problem } from '#platform/problem.ts';
import { limits } from '#rules/limits.ts';
import { readProfile, type Identity } from './claims.ts';
import { matchPerson } from './match-person.ts';
import type { Attempt, StoredProvider } from './tables.ts';

/** Marks the session that began an attempt as confirmed, if its owner proved themselves to the provider during it. */
export async function confirmSession(
  ctx: Context,
  provider: StoredProvider,
  { confirmsSessionId, expiresAt }: Attempt,
  identity: Identity,
): Promise<void> {
  // A provider may ignore the request, and answer from the session that it already has.
  const attemptMs =
    fromNow(ctx.clock, limits.ssoAttemptMinutes, 'minutes').getTime() - expiresAt.getTime();
  const ageMs = Date.now() - (identity.authenticatedAt ?? 0);
  if (ageMs > attemptMs + limits.ssoClockSkewSeconds * 1000) throw new Problem('ssoNotAfresh');

  const { person } = await matchPerson(ctx, provider, readProfile(provider, identity));
  const confirmed = await ctx.db
    .updateTable('sessions')
    .set({ confirmedAt: ctx.clock.now() })
    .where('id', '=', confirmsSessionId)
    .where('personId', '=', person?.id ?? 0)
    .returning('id')
    .executeTakeFirst();
  if (!confirmed) throw new Problem('ssoOtherPerson');
}
