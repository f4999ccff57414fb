import * as contract from '#contract/search.ts';
import { flag } from '#modules/org/api.ts';
import { route } from '#platform/http/route.ts';
import type { Module } from '#platform/module.ts';
import { pruneChanges } from './index/keep-current.ts';
import { dismissMissedSearch, forgetMissedSearches, listMissedSearches } from './missed.ts';
import { personalData } from './privacy.ts';
import { searchEverything, suggestResults } from './search.ts';

export const search: Module = {
  name: 'search',
  personalData,
  settings: [flag('isGlobalSearchEnabled', 'search', true)],
  routes: [
    route(contract.search, searchEverything),
    route(contract.suggestResults, suggestResults),
    route(contract.listMissedSearches, listMissedSearches),
    route(contract.dismissMissedSearch, dismissMissedSearch),
  ],
  jobs: [pruneChanges, forgetMissedSearches],
};
