import * as contract from '#contract/people-feed.ts';
import { route } from '#platform/http/route.ts';
import { listRuns, runNow } from './run-feed.ts';
import { deleteFeed, getFeed, saveFeed } from './save-feed.ts';

export const peopleFeedRoutes = [
  route(contract.getPeopleFeed, getFeed),
  route(contract.savePeopleFeed, saveFeed),
  route(contract.deletePeopleFeed, deleteFeed),
  route(contract.runPeopleFeed, runNow),
  route(contract.listPeopleFeedRuns, listRuns),
];
