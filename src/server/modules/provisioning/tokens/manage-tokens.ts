import { sql } from 'kysely';
import type { CheckedInput } from '#contract/endpoint.ts';
import type * as contract from '#contract/tokens.ts';
import { recordAudit } from '#modules/audit/api.ts';
import { orgTimeZone, readSetting } from '#modules/org/api.ts';
import {
  holdersOf,
  loadActor,
  lockDirectory,
  peopleChanged,
  permissionsOf,
} from '#modules/people/api.ts';
import { endOfDay } from '#platform/clock.ts';
import { transaction, type Context } from '#platform/context.ts';
import { isAnyOf, pageFrom, type Paging } from '#platform/db/sql.ts';
import { apiTokenPrefix } from '#platform/http/guard.ts';
import { found, invalidField, Problem } from '#platform/problem.ts';
import { hashToken, newToken } from '#platform/tokens.ts';
import { tokenScopes } from '#rules/standing.ts';

/** Of `api_tokens as token`. */
export const tokenState = ({ clock }: Context) => sql<contract.TokenState>`case
  when token.end_reason is not null then token.end_reason
  when token.expires_at < ${clock.now()} then 'expired'
  when 'MANAGE_TOKENS' = any(${permissionsOf('token.ownerId')}) then 'active'
  else 'paused'
end`;

export function listApiTokens(ctx: Context, paging: Paging) {
  const query = ctx.db
    .selectFrom('apiTokens as token')
    .innerJoin('people as owner', 'owner.id', 'token.ownerId')
    .select(['token.id', 'token.name', 'scopes', 'token.createdAt', 'expiresAt', 'lastUsedAt'])
    .select([
      sql<{ id: number; name: string }>`json_build_object('id', owner.id, 'name', owner.name)`.as(
        'owner',
      ),
      tokenState(ctx).as('state'),
    ])
    .orderBy(sql`${tokenState(ctx)} not in ('active', 'paused')`)
    .orderBy('token.id', 'desc');
  return pageFrom(query, paging);
}

export function createApiToken(
  outer: Context,
  ownerId: number,
  { name, scopes, expiresOn }: CheckedInput<typeof contract.createApiToken>,
) {
  return transaction(outer, async (ctx) => {
    // Or the owner could leave in between, and come back to a token that works.
    await lockDirectory(ctx, 'shared');
    if (!(await loadActor(ctx, ownerId)).permissions.includes('MANAGE_TOKENS'))
      throw new Problem('tokenOwnerUnfit');
    const expiresAt = expiresOn ? endOfDay(expiresOn, await readSetting(ctx, orgTimeZone)) : null;
    if (expiresAt && expiresAt < ctx.clock.now()) throw invalidField('expiresOn', 'dateInPast');
    if (expiresAt && expiresAt.getUTCFullYear() > 9999) throw invalidField('expiresOn', 'date');

    const token = apiTokenPrefix + newToken();
    const { id } = await ctx.db
      .insertInto('apiTokens')
      .values({
        name,
        scopes: tokenScopes.filter((scope) => scopes.includes(scope)),
        ownerId,
        expiresAt,
        tokenHash: hashToken(token),
        createdAt: ctx.clock.now(),
      })
      .returning('id')
      .executeTakeFirstOrThrow();
    await recordAudit(ctx, 'token.created', {
      personId: ownerId,
      details: { apiTokenId: id, scopes },
      personal: { title: name },
    });
    return { id, token };
  });
}

/** Sending it again changes nothing. */
export function revokeApiToken(outer: Context, { id }: { id: number }): Promise<void> {
  return transaction(outer, async (ctx) => {
    const token = found(
      await ctx.db
        .selectFrom('apiTokens')
        .select(['name', 'ownerId', 'endedAt'])
        .where('id', '=', id)
        .forUpdate()
        .executeTakeFirst(),
    );
    if (token.endedAt) return;
    await ctx.db
      .updateTable('apiTokens')
      .set({ endedAt: ctx.clock.now(), endReason: 'revoked' })
      .where('id', '=', id)
      .execute();
    await recordAudit(ctx, 'token.revoked', {
      personId: token.ownerId,
      details: { apiTokenId: id },
      personal: { title: token.name },
    });
  });
}

/** The longest-standing administrator. */
export async function findDefaultOwner({ db }: Context): Promise<number> {
  const owner = await db
    .selectFrom('people')
    .select('id')
    .where('id', 'in', holdersOf('MANAGE_TOKENS'))
    .where('status', '<>', 'left')
    .orderBy(sql`id not in ${holdersOf('MANAGE_ROLES')}`)
    .orderBy('id')
    .executeTakeFirst();
  return found(owner, 'tokenOwnerUnfit').id;
}

/** For good: a leaver may have kept a copy, and a rehire must not bring it back to life. */
export const endTokensOfLeavers = peopleChanged.subscribe({
  name: 'provisioning.end-tokens-of-leavers',
  inTransaction: true,
  async run({ db, clock }, { leftIds }) {
    if (leftIds.length === 0) return;
    await db
      .updateTable('apiTokens')
      .set({ endedAt: clock.now(), endReason: 'owner_left' })
      .where(isAnyOf('ownerId', leftIds))
      .where('endedAt', 'is', null)
      .execute();
  },
});
