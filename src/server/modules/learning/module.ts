import * as contract from '#contract/learning.ts';
import * as sharing from '#contract/sharing.ts';
import * as tags from '#contract/skill-tags.ts';
import { route } from '#platform/http/route.ts';
import type { Module } from '#platform/module.ts';
import { completeCard } from './complete-card.ts';
import {
  confirmSkillTags,
  getSkillTags,
  listSkillTags,
  withdrawSkillTags,
} from './confirm-tags.ts';
import { startCard } from './enrolments.ts';
import { followSkills } from './follow-skills.ts';
import { listCardFilters, listCards, listSharedCards } from './list-cards.ts';
import { getPlayback, reportPlayback } from './playback.ts';
import { personalData } from './privacy.ts';
import { findProgress, getProgress } from './progress.ts';
import { restartOnRetraining, retrainingNeeded } from './retraining.ts';

export const learning: Module = {
  name: 'learning',
  personalData,
  permissions: { MANAGE_RECORDS: 'admin' },
  routes: [
    route(contract.listCards, listCards),
    route(contract.listCardFilters, listCardFilters),
    route(sharing.listSharedCards, listSharedCards),
    route(contract.getProgress, (ctx, { id }) => getProgress(ctx, id)),
    route(contract.completeCard, (ctx, { id }) => completeCard(ctx, id)),
    route(contract.startCard, async (ctx, { id }) => {
      await startCard(ctx, id);
      return findProgress(ctx, ctx.actor.id, id);
    }),
    route(contract.getPlayback, getPlayback),
    route(contract.reportPlayback, reportPlayback),
    route(tags.getSkillTags, getSkillTags),
    route(tags.listSkillTags, listSkillTags),
    route(tags.confirmSkillTags, confirmSkillTags),
    route(tags.withdrawSkillTags, withdrawSkillTags),
  ],
  notifications: [retrainingNeeded],
  subscriptions: [restartOnRetraining, ...followSkills],
};
