import * as contract from '#contract/applications.ts';
import { route } from '#platform/http/route.ts';
import type { Module } from '#platform/module.ts';
import { getApplication, getOwnApplication } from './describe-application.ts';
import { answerWaiting, catchUpWithPeople, followPeople, startProjects } from './follow-changes.ts';
import { invite, listInvitableColleagues } from './invite.ts';
import { applyToOpportunity, moveApplication, shareApplication } from './move-application.ts';
import {
  applicantMoved,
  applicationMoved,
  opportunityInvitation,
  releaseAsked,
} from './notices.ts';
import { personalData } from './privacy.ts';
import { listApplicants, listMyApplications } from './read-applications.ts';
import { decideRelease, listReleases } from './releases.ts';
import { releaseSettings } from './settings.ts';

export const applications: Module = {
  name: 'applications',
  personalData,
  settings: Object.values(releaseSettings),
  routes: [
    route(contract.getOwnApplication, getOwnApplication),
    route(contract.applyToOpportunity, applyToOpportunity),
    route(contract.listApplicants, listApplicants),
    route(contract.listInvitableColleagues, listInvitableColleagues),
    route(contract.inviteToOpportunity, invite),
    route(contract.listMyApplications, listMyApplications),
    route(contract.getApplication, getApplication),
    route(contract.moveApplication, moveApplication),
    route(contract.shareApplication, shareApplication),
    route(contract.listReleases, listReleases),
    route(contract.decideRelease, decideRelease),
  ],
  notifications: [opportunityInvitation, applicationMoved, applicantMoved, releaseAsked],
  jobs: [startProjects, catchUpWithPeople],
  subscriptions: [answerWaiting, followPeople],
};
