import type { CareerType } from './opportunities.ts';
import { paths } from './paths.ts';

/** The filters that are chosen from a list with counts, in the order shown. Each type has some of them. */
export const facetNames = [
  'scoreRange',
  'skills',
  'locations',
  'jobFamily',
  'roleIds',
  'level',
  'careerTrack',
  'workplaceModel',
  'jobType',
  'schedule',
  'program',
  'topics',
  'types',
  'durations',
  'duration',
  'remote',
  'units',
  'timezone',
  'languages',
  'capacity',
] as const;
export type FacetName = (typeof facetNames)[number];

/** Those that a career preference can be about. */
export const wishNames = [
  'jobFamily',
  'level',
  'careerTrack',
  'locations',
  'workplaceModel',
  'jobType',
  'schedule',
  'duration',
] as const satisfies FacetName[];
export type WishName = (typeof wishNames)[number];

export const careerSorts = [
  'match',
  'match_asc',
  'relevance',
  'newest',
  'oldest',
  'title',
  'title_desc',
  'openings',
] as const;

export const careerBuckets = ['all', 'aspired', 'bookmarked', 'applied', 'dismissed'] as const;
export type CareerBucket = (typeof careerBuckets)[number];

export const careerMarks = ['bookmark', 'dismiss', 'aspire'] as const;
export type CareerMark = (typeof careerMarks)[number];

/** How long a project lasts, each from this many days on. */
export const durationStarts = { week: 1, month: 7, month_plus: 30, quarter: 90, half_year: 180 };
export const projectDurations = ['week', 'month', 'month_plus', 'quarter', 'half_year'] as const;

export const kilometresIn = { km: 1, mi: 1.609344 };

export const searchLimits = {
  locations: 5,
  values: 50,
  optionsShown: 40,
  leastDistance: 1,
  mostDistance: 100,
  savedSearches: 20,
} as const;

/** A filter's values travel as one text, with commas between them. */
export const valuesOf = (list: unknown) =>
  typeof list === 'string' ? list.split(',').filter(Boolean) : [];

/** A job family's name as a filter's value, in which a comma would end it. */
export const familyAsValue = (name: string) => name.replaceAll(',', ';');

export const tabOf: Record<CareerType, string> = {
  job_role: paths.roles,
  job_vacancy: paths.vacancies,
  project: paths.projects,
  mentorship: paths.mentors,
};

/** The address of a type's tab with these filters. */
export function searchPath(type: CareerType, filters: Record<string, string | number | undefined>) {
  const given = Object.entries(filters).flatMap(([name, value]) =>
    value ? [[name, String(value)]] : [],
  );
  return given.length > 0 ? `${tabOf[type]}?${new URLSearchParams(given)}` : tabOf[type];
}
