import { sql } from 'kysely';
import { loadActor } from '#modules/people/api.ts';
import { fromNow } from '#platform/clock.ts';
import type { Actor, Context } from '#platform/context.ts';
import { hashToken } from '#platform/tokens.ts';

/** Read afresh for each request, so that revoking a token or changing its owner's roles holds at once. */
export async function findTokenActor(ctx: Context, secret: string): Promise<Actor | undefined> {
  const now = ctx.clock.now();
  const token = await ctx.db
    .selectFrom('apiTokens')
    .select(['id', 'scopes', 'ownerId', 'lastUsedAt'])
    .where('tokenHash', '=', hashToken(secret))
    .where(sql<boolean>`ended_at is null and (expires_at is null or expires_at >= ${now})`)
    .executeTakeFirst();
  if (!token) return undefined;

  const owner = await loadActor(ctx, token.ownerId);
  if (!owner.permissions.includes('MANAGE_TOKENS')) return undefined;

  if (!token.lastUsedAt || token.lastUsedAt <= fromNow(ctx.clock, -1, 'minutes'))
    await ctx.db
      .updateTable('apiTokens')
      .set({ lastUsedAt: now })
      .where('id', '=', token.id)
      .execute();
  return { ...owner, standing: 'token', token: { id: token.id, scopes: token.scopes } };
}
