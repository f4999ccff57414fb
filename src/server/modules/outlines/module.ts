import * as contract from '#contract/outlines.ts';
import { getCard } from '#modules/content/api.ts';
import { route } from '#platform/http/route.ts';
import type { Module } from '#platform/module.ts';
import { outlineTypes } from '#rules/outlines.ts';
import { announceWeeks, weekOpened } from './announce-weeks.ts';
import { addOutlineItem, listDraftItems, listMyOutlines } from './edit-items.ts';
import { finishOutline, followChanges, recountOutline } from './follow-changes.ts';
import { followRecords } from './follow-records.ts';
import { createLesson, deleteLesson } from './lessons.ts';
import { withRequiredParts } from './nesting.ts';
import { prepareOutline } from './prepare-outline.ts';
import { personalData } from './privacy.ts';
import { estimateOutline, publishOutline } from './publish-outline.ts';
import { getPlan } from './read-plan.ts';
import { rollUp } from './roll-up.ts';
import { admitToLesson, openStep, retakeItem, startCourseWithLesson } from './take-steps.ts';

export const outlines: Module = {
  name: 'outlines',
  personalData,
  routes: [
    route(contract.getPlan, getPlan),
    route(contract.openStep, openStep),
    route(contract.retakeItem, retakeItem),
    route(contract.listDraftItems, listDraftItems),
    route(contract.createLesson, async (ctx, input) =>
      getCard(ctx, await createLesson(ctx, input)),
    ),
    route(contract.deleteLesson, deleteLesson),
    route(contract.listMyOutlines, listMyOutlines),
    route(contract.addOutlineItem, addOutlineItem),
  ],
  cardKinds: outlineTypes.map((type) => ({
    type,
    part: 'outline',
    prepare: prepareOutline,
    publish: publishOutline,
    estimateMinutes: estimateOutline,
    admitToLesson,
    withRequiredParts,
  })),
  notifications: [weekOpened],
  jobs: [recountOutline, finishOutline, announceWeeks],
  subscriptions: [startCourseWithLesson, ...rollUp, ...followChanges, ...followRecords],
};
