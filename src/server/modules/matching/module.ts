import * as contract from '#contract/matching.ts';
import { route } from '#platform/http/route.ts';
import type { Module } from '#platform/module.ts';
import { found } from '#platform/problem.ts';
import { adviseOnMatch, roleRequirements } from './explain-match.ts';
import { matchSettings } from './settings.ts';

export const matching: Module = {
  name: 'matching',
  settings: matchSettings,
  routes: [
    route(contract.getRoleMatch, async (ctx, { id }) => {
      found(
        await ctx.db.selectFrom('jobRoles').select('id').where('id', '=', id).executeTakeFirst(),
      );
      return adviseOnMatch(ctx, await roleRequirements(ctx, id));
    }),
  ],
};
