import * as contract from '#contract/sso.ts';
import { route } from '#platform/http/route.ts';
import { ownUrl } from '#platform/own-urls.ts';
import { found, Problem } from '#platform/problem.ts';
import { paths, safeReturnPath } from '#rules/paths.ts';
import { connectProvider, reloadProvider } from './connect-provider.ts';
import { listLinkedAccounts, listMyLinkedAccounts, unlinkAccount } from './linked-accounts.ts';
import { browserRoute } from './provider-route.ts';
import { findProvider, getProvider, listProviders } from './read-providers.ts';
import { beginRoundTrip } from './round-trip.ts';
import {
  approveProvider,
  createProvider,
  deleteProvider,
  updateProvider,
} from './save-provider.ts';

export const routes = [
  route(contract.listProviders, listProviders),
  route(contract.getProvider, (ctx, { id }) => getProvider(ctx, id)),
  route(contract.createProvider, async (ctx, input) =>
    getProvider(ctx, await createProvider(ctx, input)),
  ),
  route(contract.connectProvider, (ctx, input) =>
    connectProvider(ctx, input).then(() => getProvider(ctx, input.id)),
  ),
  route(contract.updateProvider, (ctx, input) =>
    updateProvider(ctx, input).then(() => getProvider(ctx, input.id)),
  ),
  route(contract.approveProvider, (ctx, input) =>
    approveProvider(ctx, input).then(() => getProvider(ctx, input.id)),
  ),
  route(contract.reloadProvider, (ctx, { id }) =>
    reloadProvider(ctx, id).then(() => getProvider(ctx, id)),
  ),
  route(contract.deleteProvider, deleteProvider),
  route(contract.testProvider, async (ctx, { id }, browser) => ({
    url: await beginRoundTrip(ctx, found(await findProvider(ctx, id)), browser, {
      returnPath: `${paths.provider(id)}#test`,
      isTest: true,
    }),
  })),
  route(contract.listLinkedAccounts, listLinkedAccounts),
  route(contract.unlinkAccount, unlinkAccount),
  route(contract.listMyLinkedAccounts, listMyLinkedAccounts),
];

export const startRoute = browserRoute(
  'GET',
  'start',
  async (ctx, provider, { query, headers }, browser) => {
    if (!provider.isEnabled) throw new Problem('ssoUnavailable');
    const returnPath = safeReturnPath(query.get('next'));

    // The provider answers at the public address, so the cookie must be set there. A proxy may hide the host: move only once.
    const here = ownUrl(ctx, `${paths.startSso(provider.id, returnPath)}&moved`);
    if (URL.parse(`http://${headers.host}`)?.hostname !== here.hostname && !query.has('moved'))
      return here.href;
    return beginRoundTrip(ctx, provider, browser, { returnPath });
  },
);
