import { z } from 'zod';
import { email as emailSchema } from '#contract/common.ts';
import type { MappedField } from '#contract/sso.ts';
import { tidy } from './refusal.ts';
import type { StoredProvider } from './tables.ts';

/** A provider's verified answer, in the same form for both protocols. */
export const identitySchema = z.object({
  claims: z.array(z.object({ name: z.string(), values: z.array(z.string()) })),
  session: z.object({
    remoteName: z.string(),
    remoteId: z.string().nullable(),
    logoutHint: z.string(),
  }),
  /** When the person last proved themselves to the provider, in milliseconds, if it says. */
  authenticatedAt: z.number().nullable(),
});
export type Identity = z.output<typeof identitySchema>;

export function toClaims(sent: object): Identity['claims'] {
  return Object.entries(sent).map(([name, value]: [string, unknown]) => ({
    name: tidy(name),
    values: [value]
      .flat()
      .filter((item) => item !== undefined && item !== null)
      .map((item) => tidy(typeof item === 'string' ? item : JSON.stringify(item))),
  }));
}

const microsoft = 'http://schemas.microsoft.com/identity/claims';
const soap = 'http://schemas.xmlsoap.org/ws/2005/05/identity/claims';

/** The names that Entra ID, Okta, Google and directory servers use, best first. Case, `_` and spaces do not count. */
const usualNames: Record<MappedField | 'fullName', string[]> = {
  subject: [
    'sub',
    `${microsoft}/objectidentifier`,
    'urn:oasis:names:tc:SAML:attribute:subject-id',
    'urn:oasis:names:tc:SAML:attribute:pairwise-id',
    'NameID',
  ],
  email: [
    'email',
    'mail',
    'emailAddress',
    `${soap}/emailaddress`,
    'urn:oid:0.9.2342.19200300.100.1.3',
    'NameID',
    'upn',
    'preferred_username',
  ],
  firstName: ['given_name', 'firstName', `${soap}/givenname`, 'urn:oid:2.5.4.42'],
  lastName: ['family_name', 'lastName', 'surname', 'sn', `${soap}/surname`, 'urn:oid:2.5.4.4'],
  fullName: ['name', 'displayName', `${microsoft}/displayname`],
  employeeId: [
    'employeeId',
    'employeeNumber',
    `${soap}/employeeid`,
    'urn:oid:2.16.840.1.113730.3.1.3',
  ],
};

const keyOf = (name: string) => name.toLowerCase().replaceAll(/[_ ]/g, '');
const asAddress = (value: string | undefined) => emailSchema.safeParse(value).data;
export const isAddress = (value: string) => asAddress(value) !== undefined;

export type Profile = ReturnType<typeof readProfile>;

export function readProfile(provider: StoredProvider, { claims }: Identity) {
  const valuesOf = (name: string) =>
    (
      claims.find((claim) => claim.name === name) ??
      claims.find((claim) => keyOf(claim.name) === keyOf(name))
    )?.values.filter((value) => value !== '' && value.length <= 500) ?? [];
  const read = (field: MappedField) =>
    (provider.mapping[field] ? [provider.mapping[field]] : usualNames[field]).flatMap(valuesOf);

  const email = read('email').map(asAddress).find(Boolean);
  const [subject = email] = read('subject');
  const [fullName = ''] = usualNames.fullName.flatMap(valuesOf);
  const [firstName] = read('firstName');
  const [lastName] = read('lastName');
  const [firstWord, ...otherWords] = fullName.split(/\s+/);
  const isInDomains = provider.allowedDomains.includes(email?.split('@').at(-1) ?? '');

  // Some OpenID providers let people type any address. Where one does not say, the listed domains stand for its word.
  const [verdict] =
    asAddress(valuesOf('email')[0]) === email
      ? ['email_verified', 'xms_edov'].flatMap(valuesOf)
      : [];
  const isVerified = verdict === undefined ? isInDomains : verdict.toLowerCase() === 'true';

  return {
    fields: {
      // An address is the same in any case. Other subjects are not.
      subject: asAddress(subject) ?? subject,
      email,
      firstName: (firstName ?? (firstWord || undefined))?.slice(0, 100).toWellFormed(),
      lastName: (lastName ?? (firstName ? undefined : otherWords.join(' ') || undefined))
        ?.slice(0, 100)
        .toWellFormed(),
      employeeId: read('employeeId')[0],
    },
    verifiedEmail: provider.protocol === 'saml' || isVerified ? email : undefined,
    isDomainAllowed: provider.allowedDomains.length === 0 || isInDomains,
  };
}
