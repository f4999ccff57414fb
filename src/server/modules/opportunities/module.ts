import * as career from '#contract/career.ts';
import * as contract from '#contract/opportunities.ts';
import { adviseOnMatch } from '#modules/matching/api.ts';
import { route } from '#platform/http/route.ts';
import type { Module } from '#platform/module.ts';
import { listCareerChoices } from './choices.ts';
import { findOpportunity, requirementsOf } from './find-opportunity.ts';
import { followSkills } from './follow-skills.ts';
import { keepWhatIsAdvertised } from './keep-places.ts';
import { addMark, removeMark } from './marks.ts';
import { thumbnails } from './policy.ts';
import { personalData } from './privacy.ts';
import { openCatalogue } from './search/catalogue.ts';
import { countFacets } from './search/count-facets.ts';
import { getCareerPreferences, setCareerPreferences } from './search/preferences.ts';
import { findStanding } from './search/search.ts';
import {
  marketplaceFlags,
  maxAspirations,
  offeredFilters,
  showsDepartmentsOn,
} from './settings.ts';

export const opportunities: Module = {
  name: 'opportunities',
  personalData,
  permissions: {
    VIEW_JOB_VACANCY_OPPORTUNITIES: 'member',
    VIEW_PROJECT_OPPORTUNITIES: 'member',
    VIEW_MENTORSHIP_OPPORTUNITIES: 'member',
    CREATE_PROJECTS: 'member',
    CAN_BE_A_MENTOR: 'member',
    CAN_EDIT_CAREER_PREFERENCES: 'member',
    MANAGE_TM_PROJECTS: 'marketplace_admin',
  },
  settings: [...marketplaceFlags, maxAspirations, offeredFilters, showsDepartmentsOn],
  routes: [
    route(career.getCareerFacets, countFacets),
    route(career.getStanding, async (ctx, { type, id }) =>
      findStanding(ctx, await openCatalogue(ctx, type), id),
    ),
    route(career.addMark, addMark),
    route(career.removeMark, removeMark),
    route(career.getCareerPreferences, getCareerPreferences),
    route(career.setCareerPreferences, setCareerPreferences),
    route(contract.listCareerChoices, listCareerChoices),
    route(contract.getOpportunityMatch, async (ctx, input) => {
      const { id } = await findOpportunity(ctx, input.id, 'view');
      return adviseOnMatch(ctx, await requirementsOf(ctx, id));
    }),
  ],
  fileOwners: [thumbnails],
  subscriptions: [...followSkills, keepWhatIsAdvertised],
};
