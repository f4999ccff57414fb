import type { CheckedInput } from '#contract/endpoint.ts';
import type * as contract from '#contract/sso.ts';
import type { Context } from '#platform/context.ts';
import { jsonb } from '#platform/db/sql.ts';
import type { Job } from '#platform/module.ts';
import { found, invalidField, Problem } from '#platform/problem.ts';
import { limits } from '#rules/limits.ts';
import { fetchMetadata } from './fetch-metadata.ts';
import { discover } from './oidc/discovery.ts';
import { findProvider } from './read-providers.ts';
import { readSamlMetadata } from './saml/metadata.ts';
import { editProvider, forgetLinks, forgetTest, withheldAfterEdit } from './save-provider.ts';
import type { StoredProvider } from './tables.ts';

async function loadMetadata(ctx: Context, { protocol }: StoredProvider, address: string) {
  return protocol === 'oidc'
    ? discover(ctx, address)
    : readSamlMetadata(await fetchMetadata(ctx, new URL(address), limits.xmlBytes));
}

export async function connectProvider(
  outer: Context,
  input: CheckedInput<typeof contract.connectProvider>,
): Promise<void> {
  const { id, metadataXml, clientId, clientSecret } = input;
  const provider = found(await findProvider(outer, id));
  const isOidc = provider.protocol === 'oidc';
  const isPasted = !isOidc && metadataXml !== '';
  const metadataUrl = isPasted ? '' : input.metadataUrl;

  if (!isPasted && !metadataUrl) throw invalidField('metadataUrl', 'required');
  if (isOidc && !clientId) throw invalidField('clientId', 'required');
  // The stored secret is never sent to a new address, where whoever typed that address could read it.
  if (isOidc && !clientSecret && metadataUrl !== provider.metadataUrl)
    throw invalidField('clientSecret', 'required');
  const metadata = isPasted
    ? await readSamlMetadata(metadataXml)
    : await loadMetadata(outer, provider, metadataUrl);

  await editProvider(outer, input, async (ctx, before) => {
    if (before.version !== provider.version) throw new Problem('editConflict');
    if (before.metadata?.issuer !== metadata.issuer) await forgetLinks(ctx, id);
    await forgetTest(ctx, id);
    return {
      metadataUrl,
      metadata: jsonb(metadata),
      loadedAt: ctx.clock.now(),
      withheldPermissions: withheldAfterEdit(ctx, before.withheldPermissions),
      ...(isOidc && { clientId }),
      ...(isOidc && clientSecret && { sealedSecret: ctx.services.secrets.seal(clientSecret) }),
    };
  });
}

export async function reloadProvider(ctx: Context, id: string): Promise<void> {
  const provider = found(await findProvider(ctx, id));
  if (!provider.metadataUrl) throw new Problem('providerHasNoAddress');
  const metadata = await loadMetadata(ctx, provider, provider.metadataUrl);
  if (metadata.issuer !== provider.metadata?.issuer) throw new Problem('providerIssuerChanged');
  await ctx.db
    .updateTable('ssoProviders')
    .set({ metadata: jsonb(metadata), loadedAt: ctx.clock.now() })
    .where('id', '=', id)
    .where('version', '=', provider.version)
    .execute();
}

/** So that a provider's new certificate is known before it is used. */
export const reloadProviders: Job = {
  name: 'identity.reload-providers',
  schedule: '23 */6 * * *',
  async run(ctx) {
    const providers = await ctx.db
      .selectFrom('ssoProviders')
      .select('id')
      .where('isEnabled', '=', true)
      .where('metadataUrl', '<>', '')
      .execute();
    for (const { id } of providers)
      await reloadProvider(ctx, id).catch((error: unknown) => {
        if (!(error instanceof Problem)) throw error;
        ctx.log.warn({ provider: id, cause: error.message }, 'metadata could not be reloaded');
      });
  },
};
