import { getProvisioning, listScimLog } from '#contract/provisioning.ts';
import * as contract from '#contract/tokens.ts';
import { route } from '#platform/http/route.ts';
import type { Module } from '#platform/module.ts';
import { holdPlaces, returnPlaces } from './groups/held-places.ts';
import { scimGroups } from './groups/write-groups.ts';
import { listLog, removeOldLog } from './log.ts';
import { readOverview } from './overview.ts';
import { personalData } from './privacy.ts';
import { discoveryRoutes } from './scim/discovery.ts';
import { resourceRoutes } from './scim/resource-routes.ts';
import {
  createApiToken,
  endTokensOfLeavers,
  listApiTokens,
  revokeApiToken,
} from './tokens/manage-tokens.ts';
import { followPeople } from './users/follow-people.ts';
import { scimUsers } from './users/write-users.ts';

export const provisioning: Module = {
  name: 'provisioning',
  personalData,
  permissions: { MANAGE_TOKENS: 'org_admin' },
  routes: [
    route(contract.listApiTokens, listApiTokens),
    route(contract.createApiToken, (ctx, input) => createApiToken(ctx, ctx.actor.id, input)),
    route(contract.revokeApiToken, revokeApiToken),
    route(getProvisioning, readOverview),
    route(listScimLog, listLog),
  ],
  protocolRoutes: [...resourceRoutes(scimUsers), ...resourceRoutes(scimGroups), ...discoveryRoutes],
  jobs: [removeOldLog],
  subscriptions: [endTokensOfLeavers, followPeople, holdPlaces, returnPlaces],
};
