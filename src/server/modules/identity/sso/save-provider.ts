import { randomUUID } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';
import type { Updateable } from 'kysely';
import type { CheckedInput } from '#contract/endpoint.ts';
import type * as contract from '#contract/sso.ts';
import { recordAudit } from '#modules/audit/api.ts';
import { can, transaction, type Context } from '#platform/context.ts';
import type { Tables } from '#platform/db/kysely.ts';
import { jsonb, lock } from '#platform/db/sql.ts';
import { found, invalidField, Problem } from '#platform/problem.ts';
import { nameKey } from '#platform/text-search.ts';
import { grantablePermissions } from '#rules/permissions.ts';
import { findProvider } from './read-providers.ts';
import { newKeyPair } from './saml/client.ts';
import type { StoredProvider } from './tables.ts';

const usualMapping = { email: '', firstName: '', lastName: '', employeeId: '', subject: '' };

/** Whoever decides what a provider's word is worth could sign in as anyone whom it reaches, so it reaches no further than they do. */
export const withheldAfterEdit = (
  ctx: Context,
  before: StoredProvider['withheldPermissions'] = [],
) =>
  grantablePermissions.filter((permission) => before.includes(permission) || !can(ctx, permission));

async function checkName(ctx: Context, id: string, name: string) {
  const other = await ctx.db
    .selectFrom('ssoProviders')
    .select('id')
    .where('nameKey', '=', nameKey(name))
    .where('id', '<>', id)
    .executeTakeFirst();
  if (other) throw invalidField('name', 'nameTaken');
}

export async function createProvider(
  outer: Context,
  { protocol, name }: CheckedInput<typeof contract.createProvider>,
): Promise<string> {
  const id = randomUUID();
  const keys = protocol === 'saml' ? await newKeyPair(outer) : {};
  await transaction(outer, async (ctx) => {
    await lock(ctx.db, 'sso providers');
    await checkName(ctx, id, name);
    await ctx.db
      .insertInto('ssoProviders')
      .values({
        ...keys,
        id,
        protocol,
        name,
        nameKey: nameKey(name),
        mapping: jsonb(usualMapping),
        withheldPermissions: withheldAfterEdit(ctx),
        createdAt: ctx.clock.now(),
      })
      .execute();
    await recordAudit(ctx, 'provider.created', { details: { provider: name } });
  });
  return id;
}

/** Writes the changes that `decide` returns, unless someone else has edited the provider since `version`. */
export function editProvider(
  outer: Context,
  { id, version }: { id: string; version: number },
  decide: (ctx: Context, before: StoredProvider) => Promise<Updateable<Tables['ssoProviders']>>,
): Promise<void> {
  return transaction(outer, async (ctx) => {
    await lock(ctx.db, 'sso providers');
    const before = found(await findProvider(ctx, id));
    if (before.version !== version) throw new Problem('editConflict');
    const changes = await decide(ctx, before);
    await ctx.db
      .updateTable('ssoProviders')
      .set({ ...changes, version: version + 1 })
      .where('id', '=', id)
      .execute();
    await recordAudit(ctx, 'provider.updated', {
      details: {
        provider: changes.name ?? before.name,
        fields: Object.entries(changes).flatMap(([field, value]) =>
          value === undefined ? [] : field,
        ),
      },
    });
  });
}

/** For when stored subjects no longer mean what they did. People are linked again as they sign in. */
export async function forgetLinks(ctx: Context, providerId: string): Promise<void> {
  await ctx.db.deleteFrom('ssoAccounts').where('providerId', '=', providerId).execute();
}

export async function forgetTest(ctx: Context, providerId: string): Promise<void> {
  await ctx.db.deleteFrom('ssoTests').where('providerId', '=', providerId).execute();
}

export function updateProvider(
  outer: Context,
  input: CheckedInput<typeof contract.updateProvider>,
): Promise<void> {
  return editProvider(outer, input, async (ctx, before) => {
    const { id, name, isEnabled, createsAccounts, mapping } = input;
    if (name) await checkName(ctx, id, name);
    if (isEnabled && !before.metadata) throw new Problem('providerNotConnected');

    const allowedDomains = input.allowedDomains && [...new Set(input.allowedDomains)];
    const isChanged = <Key extends keyof StoredProvider>(
      key: Key,
      value: StoredProvider[Key] | undefined,
    ) => value !== undefined && !isDeepStrictEqual(value, before[key]);
    const changesMatching =
      isChanged('mapping', mapping) || isChanged('allowedDomains', allowedDomains);
    if (mapping && mapping.subject !== before.mapping.subject) await forgetLinks(ctx, id);
    if (changesMatching || isChanged('createsAccounts', createsAccounts)) await forgetTest(ctx, id);

    const widensTrust = changesMatching || (isEnabled && !before.isEnabled);
    return {
      name,
      nameKey: name && nameKey(name),
      isEnabled,
      createsAccounts,
      allowedDomains,
      mapping: mapping && jsonb(mapping),
      withheldPermissions: widensTrust
        ? withheldAfterEdit(ctx, before.withheldPermissions)
        : undefined,
    };
  });
}

export function approveProvider(
  outer: Context,
  input: { id: string; version: number },
): Promise<void> {
  return editProvider(outer, input, async (ctx, { withheldPermissions }) => ({
    withheldPermissions: withheldPermissions.filter((permission) => !can(ctx, permission)),
  }));
}

export function deleteProvider(outer: Context, { id }: { id: string }): Promise<void> {
  return transaction(outer, async (ctx) => {
    await ctx.db
      .deleteFrom('sessions')
      .where(
        'id',
        'in',
        ctx.db.selectFrom('ssoSessions').select('sessionId').where('providerId', '=', id),
      )
      .where('id', '<>', ctx.actor.sessionId ?? 0)
      .execute();
    const { name } = found(
      await ctx.db
        .deleteFrom('ssoProviders')
        .where('id', '=', id)
        .returning('name')
        .executeTakeFirst(),
    );
    await recordAudit(ctx, 'provider.deleted', { details: { provider: name } });
  });
}
