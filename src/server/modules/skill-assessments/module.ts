import * as contract from '#contract/skill-assessments.ts';
import { route } from '#platform/http/route.ts';
import type { Module } from '#platform/module.ts';
import { declineRating, ratePeer } from './answer-request.ts';
import {
  askForRatings,
  listPossibleRaters,
  remindRater,
  withdrawInvitation,
} from './ask-for-ratings.ts';
import { assessOwnSkills, getOwnAssessment } from './assess-self.ts';
import { followTaxonomy } from './follow-taxonomy.ts';
import { ratingAnswered, ratingAsked } from './notices.ts';
import { personalData } from './privacy.ts';
import { listReceivedRatings, listSentRatings } from './read-ratings.ts';
import { getReceivedRequest, listReceivedRequests, listSentRequests } from './read-requests.ts';
import { releaseWaitingRatings } from './release-ratings.ts';
import { getReview, listReviewees, reviewSkills } from './review-skills.ts';
import { settings } from './settings.ts';
import { getSkillMatrix } from './skill-matrix.ts';

export const skillAssessments: Module = {
  name: 'skill-assessments',
  personalData,
  settings,
  routes: [
    route(contract.getOwnAssessment, getOwnAssessment),
    route(contract.assessOwnSkills, assessOwnSkills),
    route(contract.listPossibleRaters, listPossibleRaters),
    route(contract.askForRatings, askForRatings),
    route(contract.listSentRequests, listSentRequests),
    route(contract.remindRater, remindRater),
    route(contract.withdrawInvitation, withdrawInvitation),
    route(contract.listReceivedRequests, listReceivedRequests),
    route(contract.getReceivedRequest, getReceivedRequest),
    route(contract.ratePeer, ratePeer),
    route(contract.declineRating, declineRating),
    route(contract.listReceivedRatings, listReceivedRatings),
    route(contract.listSentRatings, listSentRatings),
    route(contract.listReviewees, listReviewees),
    route(contract.getReview, getReview),
    route(contract.reviewSkills, reviewSkills),
    route(contract.getSkillMatrix, getSkillMatrix),
  ],
  notifications: [ratingAsked, ratingAnswered],
  jobs: [releaseWaitingRatings],
  subscriptions: followTaxonomy,
};
