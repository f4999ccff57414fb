import * as contract from '#contract/career.ts';
import * as roles from '#contract/job-roles.ts';
import { route } from '#platform/http/route.ts';
import type { Module } from '#platform/module.ts';
import { announceFinds, searchHasFinds } from './announce-finds.ts';
import { findIn, projectCatalogue, vacancyCatalogue } from './opportunity-catalogues.ts';
import { personalData } from './privacy.ts';
import { getJobRole, listJobRoles, roleCatalogue } from './role-catalogue.ts';
import {
  followTaxonomy,
  listSavedSearches,
  removeSavedSearch,
  saveSearch,
  updateSavedSearch,
} from './saved-searches.ts';
import { getCareerSummary, getSharedCareer } from './summary.ts';

export const career: Module = {
  name: 'career',
  personalData,
  routes: [
    route(contract.getCareerSummary, getCareerSummary),
    route(contract.getSharedCareer, getSharedCareer),
    route(roles.listJobRoles, listJobRoles),
    route(roles.getJobRole, getJobRole),
    route(contract.findVacancies, findIn(vacancyCatalogue)),
    route(contract.findProjects, findIn(projectCatalogue)),
    route(contract.listSavedSearches, listSavedSearches),
    route(contract.saveSearch, saveSearch),
    route(contract.updateSavedSearch, updateSavedSearch),
    route(contract.removeSavedSearch, removeSavedSearch),
  ],
  catalogues: [roleCatalogue, vacancyCatalogue, projectCatalogue],
  notifications: [searchHasFinds],
  jobs: [announceFinds],
  subscriptions: followTaxonomy,
};
