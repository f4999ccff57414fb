import { z } from 'zod';
import { privacyTopics } from '#rules/privacy.ts';
import { openTo } from '#rules/standing.ts';
import { id, idParam, instant, nothing, pageOf, requiredText, searching } from './common.ts';
import { endpoint, zipDownload } from './endpoint.ts';

export const downloadOwnData = endpoint({
  name: 'downloadOwnData',
  summary: 'All that is stored about the caller, as a zip of JSON and their own files',
  method: 'GET',
  path: '/api/v1/me/data.zip',
  access: 'signed-in',
  feature: 'core',
  standings: openTo.inPerson,
  passesPaywall: true,
  input: nothing,
  output: zipDownload,
});

const administration = {
  access: ['MANAGE_PRIVACY'],
  feature: 'core',
  standings: openTo.inOwnName,
  passesPaywall: true,
} as const;

export const privacyStates = ['held', 'erased'] as const;

const privacyPerson = z.object({
  id,
  name: z.string(),
  email: z.string().nullable(),
  employeeId: z.string().nullable(),
  hasLeft: z.boolean(),
  hold: z
    .object({ reason: z.string(), placedAt: instant, placedBy: z.string().nullable() })
    .nullable(),
  erasedAt: instant.nullable(),
  erasedBy: z.string().nullable(),
  /** They are erased, and a retention rule still keeps their name somewhere. */
  isRetained: z.boolean(),
});

export const listPrivacyPeople = endpoint({
  name: 'listPrivacyPeople',
  summary:
    'People with their legal holds. Those who are erased are listed only when asked for, or held',
  method: 'GET',
  path: '/api/v1/privacy/people',
  ...administration,
  input: z.object({ ...searching, state: z.enum(privacyStates).optional() }),
  output: pageOf(privacyPerson),
});

const count = z.int().nonnegative();

const erasurePlan = z.object({
  /** Counts of records, for each topic that has any. */
  topics: z.array(
    z.object({
      topic: z.enum(privacyTopics),
      /** Deleted, or emptied of what the person wrote. */
      removed: count,
      /** Kept, and linked to a person with no name. */
      anonymous: count,
      /** Texts in which the name or address is replaced. */
      reworded: count,
      /** Kept with the name, by a retention rule. */
      retained: count,
      retainedUntil: instant.nullable(),
      /** The organisation's own wording, which names the person and stays as it is. */
      named: count,
    }),
  ),
  /** Someone else has the same name, so it is left wherever it was written out. */
  hasNamesake: z.boolean(),
});
export type ErasurePlan = z.input<typeof erasurePlan>;

export const erasureObstacles = [
  'personErased',
  'underLegalHold',
  'cannotEraseYourself',
  'roleBeyondYourOwn',
] as const;

export const previewErasure = endpoint({
  name: 'previewErasure',
  summary: 'What erasing a person would remove and keep. It changes nothing',
  method: 'GET',
  path: '/api/v1/privacy/people/{id}/erasure',
  ...administration,
  input: z.object({ id: idParam }),
  output: erasurePlan.extend({
    person: privacyPerson,
    /** The code with which erasing would be refused, so that everything is kept. */
    obstacle: z.enum(erasureObstacles).nullable(),
  }),
});

export const erasePerson = endpoint({
  name: 'erasePerson',
  summary: 'Erases a person for good. `name` must be theirs, as a confirmation',
  method: 'POST',
  path: '/api/v1/privacy/people/{id}/erasure',
  ...administration,
  input: z.object({ id: idParam, name: requiredText(1000) }),
  output: nothing,
});

export const placeLegalHold = endpoint({
  name: 'placeLegalHold',
  summary: 'Keeps a person from being erased, or changes the reason for that',
  method: 'PUT',
  path: '/api/v1/privacy/people/{id}/hold',
  ...administration,
  input: z.object({ id: idParam, reason: requiredText(500) }),
  output: nothing,
});

export const liftLegalHold = endpoint({
  name: 'liftLegalHold',
  summary: 'Lets a person be erased again',
  method: 'DELETE',
  path: '/api/v1/privacy/people/{id}/hold',
  ...administration,
  input: z.object({ id: idParam }),
  output: nothing,
});
