import { z } from 'zod';
import { applicationStates } from '#rules/applications.ts';
import { careerBuckets, careerMarks, facetNames, wishNames } from '#rules/career-search.ts';
import { careerAccess, careerTypes } from '#rules/opportunities.ts';
import { bucket, careerFilters, careerSearch, facetFilters, standing } from './career-search.ts';
import { id, idParam, instant, named, nothing, pageOf, searching, title } from './common.ts';
import { endpoint } from './endpoint.ts';
import { score } from './matching.ts';
import { opportunityLink, opportunitySummary } from './opportunities.ts';

/** Each type also asks for its own permission and feature. */
const browsers = {
  access: [
    'VIEW_JOB_ROLE_OPPORTUNITIES',
    'VIEW_JOB_VACANCY_OPPORTUNITIES',
    'VIEW_PROJECT_OPPORTUNITIES',
    'VIEW_MENTORSHIP_OPPORTUNITIES',
  ],
  feature: 'careerGrowth',
} as const;

const type = z.enum(careerTypes);

export const getCareerSummary = endpoint({
  ...browsers,
  name: 'getCareerSummary',
  summary: 'The types of opportunity that are on for the caller, with how many of each are open',
  method: 'GET',
  path: '/api/v1/career',
  input: nothing,
  output: z.object({
    types: z.array(z.object({ type, count: z.int() })),
    maxAspirations: z.int(),
    /** Whom a shared aspiration is shown to. */
    manager: named.nullable(),
    aspirations: z.array(z.object({ roleId: id, isShared: z.boolean() })),
  }),
});

const rankedOpportunity = opportunitySummary.extend(standing.shape).extend({
  applicationState: z.enum(applicationStates).nullable(),
  /** Empty unless the organisation shows them on this kind of card. */
  departments: z.array(z.string()),
});
export type RankedOpportunity = z.output<typeof rankedOpportunity>;

const finding = { method: 'GET', input: careerSearch, output: pageOf(rankedOpportunity) } as const;

export const findVacancies = endpoint({
  ...careerAccess.job_vacancy,
  ...finding,
  name: 'findVacancies',
  summary: 'Vacancies with one’s own match, filtered and ranked before paging',
  path: '/api/v1/career/job-vacancies',
});

export const findProjects = endpoint({
  ...careerAccess.project,
  ...finding,
  name: 'findProjects',
  summary: 'Projects with one’s own match, filtered and ranked before paging',
  path: '/api/v1/career/projects',
});

/** `label` is null where the value is one of a fixed list. */
const option = z.object({ value: z.string(), label: z.string().nullable() });

const facet = z.object({
  name: z.enum(facetNames),
  /** The commonest, and those chosen. Each count heeds every filter but this one. */
  options: z.array(option.extend({ count: z.int() })),
  hasMore: z.boolean(),
});
export type Facet = z.output<typeof facet>;

export const getCareerFacets = endpoint({
  ...browsers,
  name: 'getCareerFacets',
  summary: 'The filters and buckets of one type, with what each choice would find',
  method: 'GET',
  path: '/api/v1/career/facets/{type}',
  input: careerFilters.extend({
    type,
    bucket,
    /** Only this filter, with the options whose label holds `find`. */
    facet: z.enum(facetNames).optional(),
    find: searching.q,
  }),
  output: z.object({
    facets: z.array(facet),
    buckets: z.array(z.object({ name: z.enum(careerBuckets), count: z.int() })),
    hasDistance: z.boolean(),
  }),
});

export const getStanding = endpoint({
  ...browsers,
  name: 'getStanding',
  summary: 'One’s score, marks and preferences for one role, vacancy, project or mentor',
  method: 'GET',
  path: '/api/v1/career/items/{type}/{id}',
  input: z.object({ type, id: idParam }),
  output: standing,
});

const marking = z.object({ type, id: idParam, mark: z.enum(careerMarks) });

export const addMark = endpoint({
  ...browsers,
  name: 'addMark',
  summary: 'Bookmark or dismiss something, or aspire to a role',
  method: 'PUT',
  path: '/api/v1/career/items/{type}/{id}/marks/{mark}',
  input: marking.extend({
    /** For an aspiration: whether one's manager sees it. A new one is private. */
    isShared: z.boolean().optional(),
  }),
  output: nothing,
});

export const removeMark = endpoint({
  ...browsers,
  name: 'removeMark',
  summary: 'Take back a bookmark, a dismissal or an aspiration',
  method: 'DELETE',
  path: '/api/v1/career/items/{type}/{id}/marks/{mark}',
  input: marking,
  output: z.object({ wasShared: z.boolean() }),
});

const wishes = facetFilters.pick({
  jobFamily: true,
  level: true,
  careerTrack: true,
  locations: true,
  workplaceModel: true,
  jobType: true,
  schedule: true,
  duration: true,
});
export type Wishes = z.output<typeof wishes>;

const preferring = {
  access: ['CAN_EDIT_CAREER_PREFERENCES'],
  feature: 'careerGrowth',
  path: '/api/v1/me/career-preferences',
} as const;

export const getCareerPreferences = endpoint({
  ...preferring,
  name: 'getCareerPreferences',
  summary: 'What kind of work one is looking for. Nobody else can read it',
  method: 'GET',
  input: nothing,
  output: z.object({ items: z.array(option.extend({ name: z.enum(wishNames) })) }),
});

export const setCareerPreferences = endpoint({
  ...preferring,
  name: 'setCareerPreferences',
  summary: 'Replace one’s preferences. Each is written as the filter of the same name',
  method: 'PUT',
  input: wishes,
  output: nothing,
});

const savedSearch = named.extend({
  type,
  filters: careerFilters,
  notifies: z.boolean(),
  createdAt: instant,
});
export type SavedSearch = z.output<typeof savedSearch>;

export const listSavedSearches = endpoint({
  ...browsers,
  name: 'listSavedSearches',
  summary: 'One’s saved searches, newest first',
  method: 'GET',
  path: '/api/v1/me/saved-searches',
  input: nothing,
  output: z.object({ items: z.array(savedSearch) }),
});

export const saveSearch = endpoint({
  ...browsers,
  name: 'saveSearch',
  summary: 'Keep a search, and hear of what is new in it. Job roles are never announced',
  method: 'POST',
  path: '/api/v1/me/saved-searches',
  status: 201,
  input: z.object({
    type,
    name: title(100),
    filters: careerFilters,
    notifies: z.boolean().default(true),
  }),
  output: z.object({ id }),
});

export const updateSavedSearch = endpoint({
  ...browsers,
  name: 'updateSavedSearch',
  summary: 'Switch a saved search’s notifications on or off',
  method: 'PATCH',
  path: '/api/v1/me/saved-searches/{id}',
  input: z.object({ id: idParam, notifies: z.boolean() }),
  output: nothing,
});

export const removeSavedSearch = endpoint({
  ...browsers,
  name: 'removeSavedSearch',
  summary: 'Forget a saved search',
  method: 'DELETE',
  path: '/api/v1/me/saved-searches/{id}',
  input: z.object({ id: idParam }),
  output: nothing,
});

export const getSharedCareer = endpoint({
  name: 'getSharedCareer',
  summary: 'The aspirations and applications that a direct report has chosen to share',
  method: 'GET',
  path: '/api/v1/team/people/{personId}/career',
  access: ['LEAD_TEAM'],
  feature: 'careerGrowth',
  input: z.object({ personId: idParam }),
  output: z.object({
    aspirations: z.array(z.object({ id, title: z.string(), match: score.nullable() })),
    applications: z.array(
      z.object({ id, opportunity: opportunityLink, state: z.enum(applicationStates) }),
    ),
  }),
});
