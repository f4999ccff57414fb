import { z } from 'zod';
import { profileContentFilters, profileSections } from '#rules/profiles.ts';
import { day, id, named, nothing, pageOf, paging, searching, text } from './common.ts';
import { cardSummary } from './content.ts';
import { endpoint } from './endpoint.ts';
import { picture } from './media.ts';
import { profileLink, profileView } from './profiles.ts';
import { listMySkills } from './skills.ts';

const reading = { method: 'GET', access: 'signed-in', feature: 'core' } as const;

/** `handle` is a handle, or else `~` and the person's id. */
const address = z.object({ handle: text(100).toLowerCase(), view: profileView });
export type ProfileAddress = z.output<typeof address>;

export const getColleague = endpoint({
  ...reading,
  name: 'getColleague',
  summary: 'What one may see of the person with this handle, or with this id after a ~',
  path: '/api/v1/profiles/{handle}',
  input: address,
  output: profileLink.extend({
    bio: z.string(),
    cover: picture.nullable(),
    department: named.nullable(),
    location: named.nullable(),
    /** The first day of the month in which they joined. */
    joined: day.nullable(),
    /** From the top of the organisation down, without any who have left. */
    managers: z.array(profileLink),
    /** Those that the reader may open. Only the owner gets any that is not shown. */
    sections: z.array(
      z.object({ key: z.enum(profileSections), isShown: z.boolean(), mayChange: z.boolean() }),
    ),
  }),
});
export type Profile = z.output<typeof getColleague.output>;

export const setProfileSection = endpoint({
  name: 'setProfileSection',
  summary: 'Show a section of one’s own profile to colleagues, or hide it',
  method: 'PUT',
  path: '/api/v1/me/profile/sections/{key}',
  access: 'signed-in',
  feature: 'core',
  input: z.object({ key: z.enum(profileSections), isShown: z.boolean() }),
  output: nothing,
});

const paged = address.extend(paging);

export const listProfileReports = endpoint({
  ...reading,
  name: 'listProfileReports',
  summary: 'Someone’s direct reports, by name',
  path: '/api/v1/profiles/{handle}/reports',
  input: paged,
  output: pageOf(profileLink),
});

export const listProfileSkills = endpoint({
  ...reading,
  name: 'listProfileSkills',
  summary: 'Someone’s skills, strongest first, without their evidence',
  path: '/api/v1/profiles/{handle}/skills',
  input: paged,
  output: pageOf(
    listMySkills.output.shape.items.element.pick({
      id: true,
      name: true,
      level: true,
      isVerified: true,
      source: true,
    }),
  ),
});

export const listProfileExperiences = endpoint({
  ...reading,
  name: 'listProfileExperiences',
  summary: 'The jobs that someone has had, latest first',
  path: '/api/v1/profiles/{handle}/experiences',
  input: paged,
  output: pageOf(
    z.object({
      id,
      title: z.string(),
      employer: z.string(),
      /** Each is the first day of its month. */
      startedOn: day,
      endedOn: day.nullable(),
      description: z.string(),
    }),
  ),
});

const award = z.object({
  key: z.string(),
  title: z.string(),
  /** Null for what was earned here. */
  issuer: z.string().nullable(),
  issuedOn: day,
  expiresOn: day.nullable(),
});

export const listProfileCertifications = endpoint({
  ...reading,
  name: 'listProfileCertifications',
  summary: 'Someone’s valid certificates, and their verified certifications and licences',
  path: '/api/v1/profiles/{handle}/certifications',
  input: paged,
  output: pageOf(award),
});

export const listProfileBadges = endpoint({
  ...reading,
  name: 'listProfileBadges',
  summary: 'The pathways and journeys that someone has completed, and their verified badges',
  path: '/api/v1/profiles/{handle}/badges',
  input: paged,
  output: pageOf(award),
});

const membership = named.extend({
  slug: z.string(),
  description: z.string(),
  cover: picture.nullable(),
});

export const listProfileGroups = endpoint({
  ...reading,
  name: 'listProfileGroups',
  summary: 'Someone’s groups, of those that the reader may read',
  path: '/api/v1/profiles/{handle}/groups',
  input: paged,
  output: pageOf(membership),
});

export const listProfileChannels = endpoint({
  ...reading,
  name: 'listProfileChannels',
  summary: 'The channels that someone follows, of those that the reader may know of',
  path: '/api/v1/profiles/{handle}/channels',
  input: paged,
  output: pageOf(membership),
});

export const listProfileContent = endpoint({
  ...reading,
  name: 'listProfileContent',
  summary: 'What someone has published, of what the reader may open, newest first',
  path: '/api/v1/profiles/{handle}/content',
  input: address.extend({ ...searching, filter: z.enum(profileContentFilters).default('all') }),
  output: pageOf(cardSummary),
});
