import * as checkinContract from '#contract/checkins.ts';
import * as contract from '#contract/plans.ts';
import { route } from '#platform/http/route.ts';
import type { Module } from '#platform/module.ts';
import { changePlan } from './change-plan.ts';
import * as checkins from './checkins.ts';
import { findPlanProjects } from './companions.ts';
import { draftPlan } from './draft-plan.ts';
import { findPlanContent } from './find-content.ts';
import { advanceAll, advancePlans, followChanges } from './follow-changes.ts';
import * as life from './life-cycle.ts';
import {
  checkinChanged,
  planContentRecommended,
  planMoved,
  planShared,
  skillsUntaught,
} from './notices.ts';
import { personalData } from './privacy.ts';
import { getDevelopmentPlan, listPlans, listSharedPlans } from './read-plans.ts';
import { sharePlan, unsharePlan } from './share-plan.ts';
import { suggestContent } from './suggest-content.ts';
import { announceUntaught, listUntaughtSkills } from './untaught-skills.ts';

export const plans: Module = {
  name: 'plans',
  personalData,
  routes: [
    route(contract.listPlans, listPlans),
    route(contract.listSharedPlans, listSharedPlans),
    route(contract.getDevelopmentPlan, getDevelopmentPlan),
    route(contract.createPlan, life.createPlan),
    route(contract.startPlan, life.startPlan),
    route(contract.acknowledgePlan, life.acknowledgePlan),
    route(contract.finishPlan, life.finishPlan),
    route(contract.setPlanPace, life.setPace),
    route(contract.deletePlan, life.deletePlan),
    route(contract.changePlan, changePlan),
    route(contract.draftPlan, draftPlan),
    route(contract.findPlanContent, findPlanContent),
    route(contract.findPlanProjects, findPlanProjects),
    route(contract.sharePlan, sharePlan),
    route(contract.unsharePlan, unsharePlan),
    route(contract.suggestPlanContent, suggestContent),
    route(contract.listUntaughtSkills, listUntaughtSkills),

    route(checkinContract.getCheckin, checkins.getCheckin),
    route(checkinContract.setCheckinDay, checkins.setCheckinDay),
    route(checkinContract.addCheckinItem, checkins.addCheckinItem),
    route(checkinContract.updateCheckinItem, checkins.updateCheckinItem),
    route(checkinContract.tickCheckinItem, checkins.tickCheckinItem),
    route(checkinContract.removeCheckinItem, checkins.removeCheckinItem),
  ],
  notifications: [planShared, planContentRecommended, planMoved, checkinChanged, skillsUntaught],
  jobs: [advancePlans, advanceAll, announceUntaught],
  subscriptions: followChanges,
};
