import { z } from 'zod';
import { fieldModes, mentorFields, mentorLists, mentorshipLimits } from '#rules/mentorship.ts';
import { careerSearch, facetFilters, standing } from './career-search.ts';
import { id, idParam, named, nothing, pageOf, text, title } from './common.ts';
import { endpoint, type OutputOf } from './endpoint.ts';
import { explanation } from './matching.ts';

const feature = 'mentorship';
export const forMentees = { access: ['VIEW_MENTORSHIP_OPPORTUNITIES'], feature } as const;
export const forMentors = { access: ['CAN_BE_A_MENTOR'], feature } as const;
export const forEitherSide = {
  access: ['VIEW_MENTORSHIP_OPPORTUNITIES', 'CAN_BE_A_MENTOR'],
  feature,
} as const;
const forAdministrators = { access: ['MANAGE_CAREER_GROWTH'], feature } as const;

const distinct = <Item extends z.ZodType>(item: Item, max: number) =>
  z
    .array(item)
    .max(max)
    .refine((list) => new Set(list).size === list.length, 'repeated')
    .default([]);
export const optionIds = distinct(id, mentorshipLimits.optionsPerList);
export const skillIds = distinct(id, mentorshipLimits.skills);
const spokenLanguages = distinct(z.string().regex(/^[a-z]{2,3}$/), mentorshipLimits.languages);

const option = named.extend({ description: z.string() });
const byList = <Item extends z.ZodType>(item: Item) => z.record(z.enum(mentorLists), z.array(item));

export const getMentorshipSetup = endpoint({
  name: 'getMentorshipSetup',
  summary: 'The programmes, topics, durations and types, and which fields a mentor profile has',
  method: 'GET',
  path: '/api/v1/mentorship-setup',
  ...forEitherSide,
  input: nothing,
  output: z.object({
    /** A list with no entries counts as hidden. */
    fields: z.record(z.enum(mentorFields), z.enum(fieldModes)),
    lists: byList(option),
  }),
});

export const getMentorshipOverview = endpoint({
  name: 'getMentorshipOverview',
  summary: 'Totals, and each list with how many mentors chose each entry. It names nobody',
  method: 'GET',
  path: '/api/v1/mentorship-overview',
  ...forAdministrators,
  input: nothing,
  output: z.object({
    mentors: z.int(),
    freePlaces: z.int(),
    active: z.int(),
    ended: z.int(),
    lists: byList(option.extend({ mentorCount: z.int(), version: z.int() })),
  }),
});

const optionFields = z.object({ name: title(80), description: text(300).default('') });

export const addMentorshipOption = endpoint({
  name: 'addMentorshipOption',
  summary: 'Add a programme, topic, duration or type',
  method: 'POST',
  path: '/api/v1/mentorship-options',
  ...forAdministrators,
  status: 201,
  input: optionFields.extend({ list: z.enum(mentorLists) }),
  output: z.object({ id }),
});

export const updateMentorshipOption = endpoint({
  name: 'updateMentorshipOption',
  summary: 'Reword an entry of a list',
  method: 'PUT',
  path: '/api/v1/mentorship-options/{id}',
  ...forAdministrators,
  input: optionFields.extend({ id: idParam, version: z.int32() }),
  output: nothing,
});

export const removeMentorshipOption = endpoint({
  name: 'removeMentorshipOption',
  summary: 'Take an entry off its list and off all profiles. Mentorships that have it keep it',
  method: 'DELETE',
  path: '/api/v1/mentorship-options/{id}',
  ...forAdministrators,
  input: z.object({ id: idParam }),
  output: nothing,
});

export const orderMentorshipOptions = endpoint({
  name: 'orderMentorshipOptions',
  summary: 'Put all the entries of a list in this order',
  method: 'PUT',
  path: '/api/v1/mentorship-option-order',
  ...forAdministrators,
  input: z.object({ list: z.enum(mentorLists), ids: optionIds }),
  output: nothing,
});

/** A field that is hidden is empty. */
const mentorOffer = z.object({
  slug: z.string(),
  description: z.string(),
  programs: z.array(option),
  /** At the level that the mentor holds now. */
  skills: z.array(named.extend({ level: z.int(), isVerified: z.boolean() })),
  topics: z.array(option),
  durations: z.array(option),
  types: z.array(option),
  /** Besides the language of their account. */
  languages: z.array(z.string()),
  capacity: z.int(),
  freePlaces: z.int(),
});

export const getOwnMentorProfile = endpoint({
  name: 'getOwnMentorProfile',
  summary: 'One’s own mentor profile, if there is one',
  method: 'GET',
  path: '/api/v1/me/mentor-profile',
  ...forMentors,
  input: nothing,
  output: z.object({
    profile: mentorOffer.extend({ isPaused: z.boolean(), version: z.int() }).nullable(),
  }),
});

export const saveMentorProfile = endpoint({
  name: 'saveMentorProfile',
  summary: 'Become a mentor, or replace one’s profile. `mentorship_fields_config` is enforced',
  method: 'PUT',
  path: '/api/v1/me/mentor-profile',
  ...forMentors,
  input: z.object({
    description: text(2000).default(''),
    programs: optionIds,
    /** From among those that one holds. */
    skills: skillIds,
    topics: optionIds,
    durations: optionIds,
    types: optionIds,
    languages: spokenLanguages,
    /** How many mentees at a time. */
    capacity: z.int().min(1).max(mentorshipLimits.capacity),
    /** 0 for a new profile. */
    version: z.int32().default(0),
  }),
  output: z.object({ slug: z.string() }),
});

export const pauseMentoring = endpoint({
  name: 'pauseMentoring',
  summary: 'Stop or start being suggested and asked. Mentorships and waiting requests carry on',
  method: 'PUT',
  path: '/api/v1/me/mentor-profile/pause',
  ...forMentors,
  input: z.object({ isPaused: z.boolean() }),
  output: nothing,
});

export const removeMentorProfile = endpoint({
  name: 'removeMentorProfile',
  summary: 'Stop being a mentor. Waiting requests are declined, and past mentorships stay',
  method: 'DELETE',
  path: '/api/v1/me/mentor-profile',
  ...forMentors,
  input: nothing,
  output: nothing,
});

export const getMenteeInterests = endpoint({
  name: 'getMenteeInterests',
  summary: 'The topics and languages that one would like in a mentor. Nobody else sees them',
  method: 'GET',
  path: '/api/v1/me/mentee-interests',
  ...forMentees,
  input: nothing,
  output: z.object({ topics: z.array(id), languages: z.array(z.string()) }),
});

export const saveMenteeInterests = endpoint({
  name: 'saveMenteeInterests',
  summary: 'Replace the topics and languages that one would like in a mentor',
  method: 'PUT',
  path: '/api/v1/me/mentee-interests',
  ...forMentees,
  input: z.object({ topics: optionIds, languages: spokenLanguages }),
  output: nothing,
});

const mentorCard = mentorOffer.extend({
  /** The person's. */
  id,
  name: z.string(),
  jobTitle: z.string().nullable(),
  department: named.nullable(),
  location: named.nullable(),
  timeZone: z.string(),
  allLanguages: z.array(z.string()),
  isTakingRequests: z.boolean(),
  /** The rest is about the caller. */
  reasons: z.object({
    /** Wanted skills that the mentor offers, and those for which they offer only a related one. */
    skills: z.array(z.string()),
    relatedSkills: z.array(z.string()),
    topics: z.array(z.string()),
    languages: z.array(z.string()),
    /** Shared hours of nine to five. */
    hours: z.number(),
  }),
  mentorship: z.object({ id, state: z.enum(['requested', 'active']) }).nullable(),
});
export type MentorCard = z.output<typeof mentorCard>;

const rankedMentor = mentorCard.extend(standing.shape);
export type RankedMentor = z.output<typeof rankedMentor>;

export const searchMentors = endpoint({
  name: 'searchMentors',
  summary:
    'Mentors, ranked by the skills that the caller wants, then by topics, language and hours',
  method: 'GET',
  path: '/api/v1/career/mentors',
  ...forMentees,
  input: careerSearch,
  output: pageOf(rankedMentor),
});

export const getMentor = endpoint({
  name: 'getMentor',
  summary: 'A mentor’s profile, with how they match the skills that the caller wants',
  method: 'GET',
  path: '/api/v1/mentors/{slug}',
  ...forMentees,
  input: facetFilters
    .pick({ skills: true, topics: true, languages: true })
    .extend({ slug: text(100) }),
  output: mentorCard.extend({ isOwn: z.boolean(), mayRequest: z.boolean(), explanation }),
});
export type Mentor = OutputOf<typeof getMentor>;
