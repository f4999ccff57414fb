import { z } from 'zod';
import { credentialKinds, credentialStates } from '#rules/passports.ts';
import { isWebAddress } from '#rules/paths.ts';
import { openTo } from '#rules/standing.ts';
import {
  day,
  id,
  idParam,
  instant,
  named,
  nothing,
  pageOf,
  searching,
  text,
  title,
} from './common.ts';
import { endpoint, fileDownload } from './endpoint.ts';
import { cardLink } from './gates.ts';
import { mediaFile } from './media.ts';
import { level } from './skills.ts';

const credential = z.object({
  id,
  person: named,
  kind: z.enum(credentialKinds),
  title: z.string(),
  issuer: z.string(),
  /** Its number with the issuer. */
  reference: z.string(),
  url: z.string(),
  file: mediaFile.nullable(),
  issuedOn: day,
  expiresOn: day.nullable(),
  isExpired: z.boolean(),
  skills: z.array(named.extend({ level })),
  state: z.enum(credentialStates),
  decidedBy: named.nullable(),
  decidedAt: instant.nullable(),
  comment: z.string(),
  version: z.int(),
});
export type Credential = z.output<typeof credential>;

const experience = z.object({
  id,
  title: z.string(),
  employer: z.string(),
  /** Only the month of each is shown. */
  startedOn: day,
  endedOn: day.nullable(),
  description: z.string(),
});
export type Experience = z.output<typeof experience>;

const reading = { method: 'GET', access: 'signed-in', feature: 'core' } as const;
const changing = { access: ['ADD_SKILLS'], feature: 'core' } as const;

export const getPassport = endpoint({
  ...reading,
  name: 'getPassport',
  summary: 'One’s own badges, credentials and work experience',
  path: '/api/v1/me/passport',
  input: nothing,
  output: z.object({
    /** One for each pathway or journey that has been completed. */
    badges: z.array(z.object({ card: cardLink, earnedAt: instant })),
    credentials: z.array(credential),
    experiences: z.array(experience),
  }),
});
export type Passport = z.output<typeof getPassport.output>;

export const downloadPassport = endpoint({
  ...reading,
  name: 'downloadPassport',
  summary: 'One’s own passport as PDF. Learning goals are left out unless they are asked for',
  path: '/api/v1/me/passport.pdf',
  input: z.object({ goals: z.enum(['omit', 'include']).default('omit') }),
  output: fileDownload,
});

const pastDay = day.refine((value) => value >= '1900', 'date');

const credentialFields = z
  .object({
    kind: z.enum(credentialKinds),
    title: title(200),
    issuer: title(200),
    reference: text(100).default(''),
    url: text(2000)
      .refine((link) => link === '' || isWebAddress(link), 'url')
      .default(''),
    fileId: id.nullable().default(null),
    issuedOn: pastDay,
    expiresOn: day.nullable().default(null),
    skills: z
      .array(z.object({ id, level }))
      .max(10)
      .refine((all) => new Set(all.map((skill) => skill.id)).size === all.length, 'repeated')
      .default([]),
  })
  .refine(({ issuedOn, expiresOn }) => expiresOn === null || issuedOn <= expiresOn, {
    error: 'datesReversed',
    path: ['expiresOn'],
  });

export const addCredential = endpoint({
  ...changing,
  name: 'addCredential',
  summary:
    'Add a certification, licence or badge from elsewhere. With proof, one’s manager is asked to verify it',
  method: 'POST',
  path: '/api/v1/me/credentials',
  status: 201,
  input: credentialFields,
  output: credential,
});

export const updateCredential = endpoint({
  ...changing,
  name: 'updateCredential',
  summary: 'Change a credential. It then has to be verified again',
  method: 'PUT',
  path: '/api/v1/me/credentials/{id}',
  input: credentialFields.safeExtend({ id: idParam }),
  output: credential,
});

export const removeCredential = endpoint({
  ...changing,
  name: 'removeCredential',
  summary: 'Remove a credential, with the evidence that it gave',
  method: 'DELETE',
  path: '/api/v1/me/credentials/{id}',
  input: z.object({ id: idParam }),
  output: nothing,
});

export const listCredentialReviews = endpoint({
  ...reading,
  name: 'listCredentialReviews',
  summary: 'Other people’s credentials that wait for oneself, or all that one may review',
  path: '/api/v1/credentials',
  input: z.object({
    ...searching,
    /** `expiring` is what has been verified and has an end, soonest first. */
    show: z.enum(['waiting', 'all', 'expiring']).default('waiting'),
  }),
  output: pageOf(credential),
});

export const decideCredential = endpoint({
  name: 'decideCredential',
  summary:
    'Verify someone else’s credential, or decline it with a reason. A decision can be changed',
  method: 'POST',
  path: '/api/v1/credentials/{id}/decision',
  access: ['LEAD_TEAM', 'MANAGE_RECORDS'],
  feature: 'core',
  standings: openTo.inOwnName,
  input: z
    .object({
      id: idParam,
      /** The one that was looked at. */
      version: z.int32().min(0),
      decision: z.enum(['verified', 'declined']),
      comment: text(1000).default(''),
    })
    .refine(({ decision, comment }) => decision === 'verified' || comment !== '', {
      error: 'reasonNeeded',
      path: ['comment'],
    }),
  output: credential,
});

const experienceFields = z
  .object({
    title: title(200),
    employer: title(200),
    startedOn: pastDay,
    endedOn: day.nullable().default(null),
    description: text(4000).default(''),
  })
  .refine(({ startedOn, endedOn }) => endedOn === null || startedOn <= endedOn, {
    error: 'datesReversed',
    path: ['endedOn'],
  });

export const addExperience = endpoint({
  ...changing,
  name: 'addExperience',
  summary: 'Add a job that one has had. Skills are suggested from what it says',
  method: 'POST',
  path: '/api/v1/me/experiences',
  status: 201,
  input: experienceFields,
  output: experience,
});

export const updateExperience = endpoint({
  ...changing,
  name: 'updateExperience',
  summary: 'Change a job that one has had',
  method: 'PUT',
  path: '/api/v1/me/experiences/{id}',
  input: experienceFields.safeExtend({ id: idParam }),
  output: experience,
});

export const removeExperience = endpoint({
  ...changing,
  name: 'removeExperience',
  summary: 'Remove a job. Skills that were accepted from it stay',
  method: 'DELETE',
  path: '/api/v1/me/experiences/{id}',
  input: z.object({ id: idParam }),
  output: nothing,
});
