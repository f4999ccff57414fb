import * as contract from '#contract/matching.ts';
import { route } from '#platform/http/route.ts';
import type { Module } from '#platform/module.ts';
import { explainRoleMatch } from './explain-match.ts';
import { getJobRole, listJobRoles } from './read-job-roles.ts';

export const matching: Module = {
  name: 'matching',
  routes: [
    route(contract.listJobRoles, listJobRoles),
    route(contract.getJobRole, (ctx, { id }) => getJobRole(ctx, id)),
    route(contract.getRoleMatch, (ctx, { id }) => explainRoleMatch(ctx, id)),
  ],
};
