import { email as emailSchema, isTimeZone } from '#contract/common.ts';
import { orgToday } from '#modules/org/api.ts';
import { ensureUnit, type updatePerson } from '#modules/people/api.ts';
import { ensureLocations, type Place } from '#modules/places/api.ts';
import type { Context } from '#platform/context.ts';
import { invalidField } from '#platform/problem.ts';
import { nameKey } from '#platform/text-search.ts';
import { nearestLanguage } from '#rules/languages.ts';
import type { Resource } from '../scim/values.ts';
import { mappings, nameIn, placeIn, tidy } from './mappings.ts';
import type { User } from './read-users.ts';

export type PersonChanges = Parameters<typeof updatePerson>[2];

/** As in a people file. */
const longest = 200;

function checked<Text extends string | undefined>(attribute: string, text: Text): Text {
  if (text && text.length > longest) throw invalidField(attribute, 'tooLong', { max: longest });
  return text;
}

/** The work address, or else the user name if that is an address. */
export function emailIn(user: Resource): string | null {
  const given = mappings.email.read(user);
  const { data } = emailSchema.safeParse(given ?? user.userName);
  if (given && !data) throw invalidField('emails', 'email');
  return data ?? null;
}

/** What to change so that a person matches a resource. Only what the provider has changed is touched. */
export async function personChanges(ctx: Context, before: User | undefined, user: Resource) {
  const changes: PersonChanges = {};
  const isChanged = (name: keyof typeof mappings) =>
    mappings[name].read(user) !== mappings[name].read(before?.resource ?? {});
  const valueOf = (name: keyof typeof mappings) => checked(name, mappings[name].read(user));
  const isRenamed = user.userName !== before?.resource.userName;

  const name = nameIn(user);
  if (name && isChanged('name')) {
    changes.firstName = checked('name.givenName', name.firstName);
    changes.lastName = checked('name.familyName', name.lastName);
  }
  if (isChanged('email') || (isRenamed && !mappings.email.read(user)))
    changes.email = emailIn(user);
  if (isChanged('employeeNumber')) changes.employeeId = valueOf('employeeNumber') ?? null;
  // Everyone needs one of the two to sign in with.
  if (!{ ...before, ...changes }.email && !mappings.employeeNumber.read(user))
    changes.employeeId = checked('userName', tidy(user.userName));

  if (isChanged('title')) changes.jobTitle = valueOf('title') ?? null;
  if (isChanged('department')) {
    const department = valueOf('department');
    changes.unitId = department ? await ensureUnit(ctx, department) : null;
  }
  if (isChanged('location')) {
    const place = placeIn(user);
    changes.locationId = place ? await ensureLocation(ctx, place) : null;
  }

  // A zone or a language that Trellis does not have is given back, but changes nothing.
  const [zone, language] = [mappings.timezone.read(user), mappings.language.read(user)];
  if (isChanged('timezone') && (!zone || isTimeZone(zone))) changes.timeZone = zone ?? null;
  if (isChanged('language')) changes.language = language ? languageIn(language) : null;

  const hasLeft = before?.status === 'left';
  if (user.active === false && !hasLeft)
    return { ...changes, status: 'left', leaveDate: await orgToday(ctx) } satisfies PersonChanges;
  if (user.active === true && hasLeft)
    return { ...changes, status: 'active', leaveDate: null } satisfies PersonChanges;
  return changes;
}

async function ensureLocation(ctx: Context, place: Place): Promise<number> {
  checked('addresses', place.name);
  await ensureLocations(ctx, [place]);
  const { id } = await ctx.db
    .selectFrom('locations')
    .select('id')
    .where('nameKey', '=', nameKey(place.name))
    .executeTakeFirstOrThrow();
  return id;
}

/** From a tag such as `de_AT`, or a list such as `da, en-GB;q=0.8`. */
const languageIn = (preference: string) =>
  nearestLanguage(preference.replaceAll('_', '-').match(/[a-z]{2,3}(-\w+)*/gi) ?? []);
