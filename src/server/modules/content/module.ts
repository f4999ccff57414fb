import * as contract from '#contract/content.ts';
import * as sharing from '#contract/sharing.ts';
import { route } from '#platform/http/route.ts';
import type { Module } from '#platform/module.ts';
import { getCard } from './read-cards.ts';
import { createCard, updateCard } from './save-card.ts';
import { cardShared, shareCard, unshareCard } from './share-card.ts';

export const content: Module = {
  name: 'content',
  permissions: { CREATE_CONTENT: 'member', MANAGE_CONTENT: 'curator' },
  routes: [
    route(contract.getCard, (ctx, { id }) => getCard(ctx, id)),
    route(contract.createCard, async (ctx, fields) => getCard(ctx, await createCard(ctx, fields))),
    route(contract.updateCard, async (ctx, input) => {
      await updateCard(ctx, input);
      return getCard(ctx, input.id);
    }),
    route(sharing.shareCard, shareCard),
    route(sharing.unshareCard, unshareCard),
  ],
  notifications: [cardShared],
};
