import { z } from 'zod';
import {
  careerBuckets,
  careerSorts,
  projectDurations,
  searchLimits as most,
  valuesOf,
  wishNames,
  type FacetName,
} from '#rules/career-search.ts';
import { matchLevels } from '#rules/match.ts';
import { jobTypes, schedules, workplaceModels } from '#rules/opportunities.ts';
import { id, searching, searchingBy, text } from './common.ts';
import { score } from './matching.ts';

const listOf = (isValid: (value: string) => boolean, max: number = most.values) =>
  text(5000)
    .check(({ value, issues }) => {
      const input = valuesOf(value);
      if (input.length > max)
        issues.push({ code: 'too_big', origin: 'array', maximum: max, input });
    })
    .refine((list) => valuesOf(list).every(isValid), 'notInList')
    .optional();

const isId = (value: string) => /^\d{1,15}$/.test(value);
const ids = listOf(isId);
const names = listOf(() => true);
const someOf = (options: readonly string[]) => listOf((value) => options.includes(value));

/** Each takes values separated by commas, as `getCareerFacets` gives them, and matches what has any of them. */
export const facetFilters = z.object({
  scoreRange: someOf(matchLevels),
  skills: ids,
  locations: listOf(isId, most.locations),
  jobFamily: names,
  roleIds: ids,
  level: ids,
  careerTrack: ids,
  workplaceModel: someOf(workplaceModels),
  jobType: someOf(jobTypes),
  schedule: someOf(schedules),
  program: ids,
  topics: ids,
  types: ids,
  durations: ids,
  duration: someOf(projectDurations),
  remote: someOf(['yes', 'no']),
  units: ids,
  timezone: names,
  languages: names,
  capacity: someOf(['open', 'full']),
} satisfies Record<FacetName, z.ZodType>);

function isPoint(point: string): boolean {
  const [, latitude, longitude] = /^(-?\d+(?:\.\d+)?),(-?\d+(?:\.\d+)?)$/.exec(point) ?? [];
  return Math.abs(Number(latitude)) <= 90 && Math.abs(Number(longitude)) <= 180;
}

/** A filter that a type does not have is ignored. */
export const careerFilters = facetFilters.extend({
  q: searching.q,
  /** `latitude,longitude`. Only what has a location within `distance` of it is found. */
  near: text(60).refine(isPoint, 'point').optional(),
  /** What to call `near`. */
  place: text(200).optional(),
  distance: z.coerce
    .number<number>('distance')
    .min(most.leastDistance, 'distance')
    .max(most.mostDistance, 'distance')
    .optional(),
  unit: z.enum(['km', 'mi']).optional(),
});
export type CareerFilters = z.output<typeof careerFilters>;

export const bucket = z.enum(careerBuckets).default('all');

/** The input of each type's list. */
export const careerSearch = careerFilters.extend({
  ...searchingBy(20),
  bucket,
  sort: z.enum(careerSorts).default('match'),
});
export type CareerSearch = z.output<typeof careerSearch>;

/** How one thing stands with the reader. */
export const standing = z.object({
  id,
  match: score.nullable(),
  isBookmarked: z.boolean(),
  isDismissed: z.boolean(),
  isAspired: z.boolean(),
  /** One for each of the reader's preferences that this type can meet. They never change the score. */
  preferences: z.array(
    z.object({ name: z.enum(wishNames), fit: z.enum(['met', 'unmet', 'unstated']) }),
  ),
});
export type Standing = z.output<typeof standing>;
