import { sql } from 'kysely';
import { z } from 'zod';
import { can, type Context } from '#platform/context.ts';
import { found } from '#platform/problem.ts';
import { everywhere, permissions } from '#rules/permissions.ts';
import { ownAddresses } from './addresses.ts';
import type { StoredProvider } from './tables.ts';

export async function findProvider(
  ctx: Context,
  id: string | undefined,
): Promise<StoredProvider | undefined> {
  const uuid = z.uuid().safeParse(id).data;
  return uuid
    ? ctx.db.selectFrom('ssoProviders').selectAll().where('id', '=', uuid).executeTakeFirst()
    : undefined;
}

const inOrder = (ctx: Context) =>
  ctx.db.selectFrom('ssoProviders').orderBy('createdAt').orderBy('nameKey');

/** The providers that the sign-in page offers, in its order. */
export function listOfferedProviders(ctx: Context): Promise<{ id: string; name: string }[]> {
  return inOrder(ctx).select(['id', 'name']).where('isEnabled', '=', true).execute();
}

/** The permissions whose holders a provider may not sign in. One that has since been given to everyone no longer counts. */
export async function permissionsBeyond(ctx: Context, { withheldPermissions }: StoredProvider) {
  const common = await ctx.db
    .selectFrom('rolePermissions')
    .select('permission')
    .where('roleKey', '=', 'member')
    .execute();
  return permissions.filter(
    (held) =>
      held !== 'LEAD_TEAM' &&
      withheldPermissions.includes(everywhere(held)) &&
      !common.some(({ permission }) => permission === held),
  );
}

const withCounts = (ctx: Context) =>
  inOrder(ctx)
    .selectAll()
    .select(
      sql<number>`(select count(*) from sso_accounts where provider_id = sso_providers.id)`.as(
        'accountsCount',
      ),
    );

const described = ({ metadata }: StoredProvider) => ({
  issuer: metadata?.issuer ?? null,
  certificates: metadata?.protocol === 'saml' ? metadata.certificates : [],
  hasSingleLogout: Boolean(
    metadata?.protocol === 'saml' ? metadata.logout : metadata?.end_session_endpoint,
  ),
});

export async function listProviders(ctx: Context) {
  const providers = await withCounts(ctx).execute();
  return { items: providers.map((provider) => ({ ...provider, ...described(provider) })) };
}

export async function getProvider(ctx: Context, id: string) {
  const provider = found(await withCounts(ctx).where('id', '=', id).executeTakeFirst());
  const test = await ctx.db
    .selectFrom('ssoTests')
    .select(['result', 'at'])
    .where('providerId', '=', id)
    .where('expiresAt', '>', ctx.clock.now())
    .executeTakeFirst();
  const beyond = await permissionsBeyond(ctx, provider);
  const { count } = await ctx.db
    .selectFrom('personRoles')
    .innerJoin('rolePermissions', 'rolePermissions.roleKey', 'personRoles.roleKey')
    .innerJoin('people', 'people.id', 'personId')
    .select(sql<number>`count(distinct person_id)`.as('count'))
    .where(sql<boolean>`permission = any(${beyond}::text[])`)
    .where('status', '<>', 'left')
    .executeTakeFirstOrThrow();

  return {
    ...provider,
    ...described(provider),
    addresses: ownAddresses(ctx, id)[provider.protocol],
    beyondReachCount: count,
    canApprove: provider.withheldPermissions.some(
      (permission) => beyond.includes(permission) && can(ctx, permission),
    ),
    lastTest: test ? { ...test.result, at: test.at } : null,
  };
}
