import * as contract from '#contract/learning.ts';
import * as sharing from '#contract/sharing.ts';
import { route } from '#platform/http/route.ts';
import type { Module } from '#platform/module.ts';
import { completeCard } from './complete-card.ts';
import { listCards, listSharedCards } from './list-cards.ts';
import { findProgress, getProgress, startCard } from './progress.ts';

export const learning: Module = {
  name: 'learning',
  routes: [
    route(contract.listCards, listCards),
    route(sharing.listSharedCards, listSharedCards),
    route(contract.getProgress, (ctx, { id }) => getProgress(ctx, id)),
    route(contract.completeCard, (ctx, { id }) => completeCard(ctx, id)),
    route(contract.startCard, async (ctx, { id }) => {
      await startCard(ctx, id);
      return findProgress(ctx, id);
    }),
  ],
};
