import { z } from 'zod';
import {
  jobTypes,
  opportunityKinds,
  opportunityLimits as most,
  opportunityPhases,
  opportunityStatuses,
  schedules,
  workplaceModels,
} from '#rules/opportunities.ts';
import { isWebAddress } from '#rules/paths.ts';
import { contentLanguage } from './card-parts.ts';
import {
  colleague,
  day,
  id,
  instant,
  named,
  pageOf,
  searching,
  text,
  timeZone,
  title,
} from './common.ts';
import { endpoint } from './endpoint.ts';
import { explanationWithAdvice } from './matching.ts';
import { picture } from './media.ts';
import { optionalText } from './optional-text.ts';
import { requirement } from './taxonomy-editing.ts';

/** An id or a slug, in a path. */
export const idOrSlug = z.coerce.string<string | number>().max(100);

const setOf = <Item extends z.ZodType>(item: Item, max: number) =>
  z
    .array(item)
    .max(max)
    .refine((list) => new Set(list).size === list.length, 'repeated')
    .default([]);

const optionalDay = day.nullable().default(null);

/** The fields of both kinds. */
export const sharedFields = z.object({
  title: title(most.title),
  description: text(most.description).default(''),
  thumbnail: picture.nullable().default(null),
  skillDetails: z
    .array(requirement)
    .max(most.skills)
    .refine((skills) => new Set(skills.map((skill) => skill.id)).size === skills.length, 'repeated')
    .default([]),
  /** With none, it is whoever creates it. */
  owners: setOf(id, most.owners),
  roles: setOf(id, most.links),
  locations: setOf(id, most.links),
  divisions: setOf(id, most.links),
  languages: setOf(contentLanguage, most.links),
  /** The zone that its days start and end in. Without it, the zone of whoever creates it. */
  timeZone: timeZone.optional(),
  applicationDeadline: optionalDay,
  startDate: optionalDay,
  /** It is ignored where no application is required. */
  maxPositions: z.int().min(1).max(most.positions).default(1),
  /** The content whose certificate an applicant must hold. */
  certificateCardId: id.nullable().default(null),
});

export const projectOnlyFields = z.object({
  endDate: optionalDay,
  timeCommitment: text(100).default(''),
  remoteWorkPossible: z.boolean().default(false),
  requireApplication: z.boolean().default(true),
  /** Where those who take part should be. */
  timezones: setOf(timeZone, most.links),
});

export const vacancyOnlyFields = z.object({
  /** Until this day, a published vacancy is hidden. */
  opensOn: optionalDay,
  /** At the end of this day it closes, and everyone still waiting is answered. */
  closesOn: optionalDay,
  workplaceModel: z.enum(workplaceModels).nullable().default(null),
  jobType: z.enum(jobTypes).nullable().default(null),
  schedule: z.enum(schedules).nullable().default(null),
  jobLevelId: id.nullable().default(null),
  careerTrackId: id.nullable().default(null),
  /** People apply there, and not here. */
  applyUrl: optionalText(2000)
    .refine((url) => url === null || isWebAddress(url), 'url')
    .default(null),
  /** What another system calls it. */
  reference: optionalText(100).default(null),
});

export type OpportunityFields = z.output<typeof sharedFields> &
  Partial<z.output<typeof projectOnlyFields> & z.output<typeof vacancyOnlyFields>>;

/** Enough to name one and link to it. */
export const opportunityLink = z.object({
  id,
  kind: z.enum(opportunityKinds),
  slug: z.string(),
  title: z.string(),
});
export type OpportunityLink = z.output<typeof opportunityLink>;

/** What lists show. The fields of the other kind are empty. */
export const opportunitySummary = opportunityLink.extend({
  status: z.enum(opportunityStatuses),
  phase: z.enum(opportunityPhases),
  description: z.string(),
  thumbnail: picture.nullable(),
  locations: z.array(named),
  applicationDeadline: day.nullable(),
  startDate: day.nullable(),
  endDate: day.nullable(),
  opensOn: day.nullable(),
  closesOn: day.nullable(),
  timeCommitment: z.string(),
  isRemotePossible: z.boolean(),
  isApplicationRequired: z.boolean(),
  /** Null where there is no limit. */
  maxPositions: z.int().nullable(),
  placesTaken: z.int(),
  workplaceModel: z.enum(workplaceModels).nullable(),
  jobType: z.enum(jobTypes).nullable(),
  schedule: z.enum(schedules).nullable(),
  publishedAt: instant.nullable(),
});
export type OpportunitySummary = z.output<typeof opportunitySummary>;

export const opportunity = opportunitySummary.extend({
  skills: z.array(requirement.extend({ name: z.string(), source: z.string().nullable() })),
  owners: z.array(colleague),
  jobRoles: z.array(named),
  divisions: z.array(named),
  languages: z.array(contentLanguage),
  timeZones: z.array(z.string()),
  timeZone: z.string(),
  jobLevel: named.nullable(),
  careerTrack: named.nullable(),
  certificate: z.object({ id, slug: z.string(), title: z.string() }).nullable(),
  applyUrl: z.string().nullable(),
  reference: z.string().nullable(),
  version: z.int(),
  /** The reader owns it, or oversees all of its kind. */
  mayManage: z.boolean(),
});
export type Opportunity = z.output<typeof opportunity>;

const shared = { method: 'GET', access: 'signed-in', feature: 'careerGrowth' } as const;

export const getOpportunityMatch = endpoint({
  ...shared,
  name: 'getOpportunityMatch',
  summary: 'One’s own match with a vacancy or a project, skill by skill, with content for each gap',
  path: '/api/v1/opportunities/{id}/match',
  input: z.object({ id: idOrSlug }),
  output: explanationWithAdvice,
});

const choiceLists = [
  'people',
  'roles',
  'families',
  'levels',
  'tracks',
  'locations',
  'divisions',
  'certificates',
] as const;
export type ChoiceList = (typeof choiceLists)[number];

export const listCareerChoices = endpoint({
  ...shared,
  name: 'listCareerChoices',
  summary: 'What an opportunity or a career preference can name, found by name',
  path: '/api/v1/career/choices/{list}',
  input: z.object({ ...searching, list: z.enum(choiceLists) }),
  output: pageOf(named.extend({ detail: z.string().nullable() })),
});
