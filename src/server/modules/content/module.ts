import { sql } from 'kysely';
import * as authoring from '#contract/authoring.ts';
import * as contract from '#contract/content.ts';
import * as sharing from '#contract/sharing.ts';
import { searchColleagues } from '#modules/people/api.ts';
import type { UserContext } from '#platform/context.ts';
import { route } from '#platform/http/route.ts';
import type { Module } from '#platform/module.ts';
import { arePublicCardsAllowed } from './audience.ts';
import { awaitScans, cardFailed } from './await-scans.ts';
import { cardFiles } from './card-files.ts';
import { archiveDueCards, changeStatus } from './change-status.ts';
import { discardCardDraft, getCardDraft, listCardVersions } from './drafts.ts';
import { followSkills } from './follow-skills.ts';
import { listGivenShares, listReceivedShares, listSharePeople } from './list-shares.ts';
import { ownKinds } from './own-kinds.ts';
import { previewLink } from './preview-link.ts';
import { personalData } from './privacy.ts';
import { getCard, getPublicCard } from './read-cards.ts';
import { createCard, updateCard } from './save-card.ts';
import { previewShare, shareCard, unshareCard, withdrawShare } from './share-card.ts';
import { cardShared } from './share-notice.ts';
import { carryConfirmations } from './skill-tags.ts';

/** A change that answers with the card as it then is. */
const thenCard =
  <Input extends { id: number }>(change: (ctx: UserContext, input: Input) => Promise<void>) =>
  async (ctx: UserContext, input: Input) => {
    await change(ctx, input);
    return getCard(ctx, input.id);
  };

const statusRoute = (
  endpoint: typeof authoring.archiveCard,
  action: 'archive' | 'delete' | 'restore',
) =>
  route(
    endpoint,
    thenCard((ctx, { id }) => changeStatus(ctx, id, action)),
  );

export const content: Module = {
  name: 'content',
  personalData,
  permissions: { CREATE_CONTENT: 'member', MANAGE_CONTENT: 'curator' },
  settings: [arePublicCardsAllowed],
  routes: [
    route(contract.getCard, (ctx, { id }) => getCard(ctx, id)),
    route(contract.getPublicCard, (ctx, { id }) => getPublicCard(ctx, id)),
    route(authoring.createCard, async (ctx, fields) => getCard(ctx, await createCard(ctx, fields))),
    route(authoring.updateCard, thenCard(updateCard)),
    route(authoring.getCardDraft, getCardDraft),
    route(
      authoring.discardCardDraft,
      thenCard((ctx, { id }) => discardCardDraft(ctx, id)),
    ),
    route(authoring.listCardVersions, listCardVersions),
    statusRoute(authoring.archiveCard, 'archive'),
    statusRoute(authoring.deleteCard, 'delete'),
    statusRoute(authoring.restoreCard, 'restore'),
    route(authoring.listAudiencePeople, (ctx, input) =>
      searchColleagues(ctx, sql`person.status <> 'left'`, input),
    ),
    route(authoring.previewLink, previewLink),
    route(sharing.shareCard, shareCard),
    route(sharing.unshareCard, unshareCard),
    route(sharing.previewShare, previewShare),
    route(sharing.withdrawShare, withdrawShare),
    route(sharing.listSharePeople, listSharePeople),
    route(sharing.listReceivedShares, listReceivedShares),
    route(sharing.listGivenShares, listGivenShares),
  ],
  cardKinds: ownKinds,
  fileOwners: [cardFiles],
  notifications: [cardShared, cardFailed],
  jobs: [archiveDueCards],
  subscriptions: [...awaitScans, carryConfirmations, ...followSkills],
};
