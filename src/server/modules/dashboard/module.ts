import * as contract from '#contract/dashboard.ts';
import { route } from '#platform/http/route.ts';
import type { Module } from '#platform/module.ts';
import { getTeamGrid } from './grid.ts';
import { listTeamCertificates, listTeamObligations } from './lists.ts';
import { getTeamMember, listMemberLearning } from './member.ts';
import { dashboardVersion, isGalaxy } from './settings.ts';
import { getTeamSummary } from './summary.ts';

export const dashboard: Module = {
  name: 'dashboard',
  settings: [dashboardVersion, isGalaxy],
  routes: [
    route(contract.getTeamSummary, getTeamSummary),
    route(contract.getTeamGrid, getTeamGrid),
    route(contract.listTeamObligations, listTeamObligations),
    route(contract.listTeamCertificates, listTeamCertificates),
    route(contract.getTeamMember, getTeamMember),
    route(contract.listMemberLearning, listMemberLearning),
  ],
};
