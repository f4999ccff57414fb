import { z } from 'zod';
import { dateFormats } from '#rules/dates.ts';
import { handlePattern, reservedSegments } from '#rules/handles.ts';
import { safeReturnPath } from '#rules/paths.ts';
import { id, idParam, named, nothing, text, title } from './common.ts';
import { endpoint } from './endpoint.ts';
import { picture } from './media.ts';
import { peopleAdministrators } from './people.ts';

const handle = z
  .string()
  .trim()
  .toLowerCase()
  .regex(handlePattern, 'handle')
  .refine((value) => !reservedSegments.has(value), 'nameReserved');

export const updateProfile = endpoint({
  name: 'updateProfile',
  summary: 'Change the given parts of one’s own profile and display settings',
  method: 'PATCH',
  path: '/api/v1/me/profile',
  access: 'signed-in',
  feature: 'core',
  input: z
    .object({
      /** Only where the organisation lets people change their names. */
      firstName: title(100),
      lastName: text(100),
      handle: handle.nullable(),
      bio: text(1000),
      dateFormat: z.enum(dateFormats).nullable(),
      isAccessibilityMode: z.boolean(),
      landingPath: text(500)
        .refine((path) => safeReturnPath(path) === path, 'ownPath')
        .nullable(),
      defaultGroupId: id.nullable(),
    })
    .partial(),
  output: nothing,
});

export const setProfilePictures = endpoint({
  name: 'setProfilePictures',
  summary: 'Change one’s own picture or cover. Null removes one, and what is left out stays',
  method: 'PATCH',
  path: '/api/v1/me/profile/pictures',
  access: 'signed-in',
  feature: 'core',
  input: z.object({ pictureFileId: id.nullable(), cover: picture.nullable() }).partial(),
  output: nothing,
});

export const removePersonPicture = endpoint({
  name: 'removePersonPicture',
  summary: 'Remove the picture or the cover of someone whom one administers',
  method: 'DELETE',
  path: '/api/v1/people/{id}/pictures/{kind}',
  access: peopleAdministrators,
  feature: 'core',
  input: z.object({ id: idParam, kind: z.enum(['picture', 'cover']) }),
  output: nothing,
});

/** Enough to show someone, and to link to their profile. */
export const profileLink = named.extend({
  handle: z.string().nullable(),
  jobTitle: z.string().nullable(),
  pictureUrl: z.string().nullable(),
});
export type ProfileLink = z.output<typeof profileLink>;

/** `colleague` gives only what any colleague would get. */
export const profileView = z.enum(['own', 'colleague']).default('own');
export type ProfileView = z.output<typeof profileView>;
