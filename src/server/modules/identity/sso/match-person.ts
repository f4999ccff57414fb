import { loadPermissions } from '#modules/people/api.ts';
import type { Context } from '#platform/context.ts';
import { Problem } from '#platform/problem.ts';
import { isAddress, type Profile } from './claims.ts';
import { permissionsBeyond } from './read-providers.ts';
import { refusal } from './refusal.ts';
import type { StoredProvider } from './tables.ts';

/** Whom a provider's answer would sign in. There is no person if an account is to be created. It changes nothing. */
export async function matchPerson(ctx: Context, provider: StoredProvider, profile: Profile) {
  const { subject, email, employeeId } = profile.fields;
  if (!subject) throw new Problem('ssoNoIdentity');
  if (!profile.isDomainAllowed) throw new Problem(email ? 'ssoDomainNotAllowed' : 'ssoNoIdentity');

  const person = await findPerson(ctx, provider, subject, profile);
  if (!person) {
    if (email && !profile.verifiedEmail)
      throw refusal(
        'ssoAddressUnverified',
        'email_verified is false, or is missing and the domain is not listed.',
      );
    if (!email && !employeeId) throw new Problem('ssoNoIdentity');
    if (!provider.createsAccounts) throw new Problem('ssoNoAccount');
    return { subject, person };
  }

  if (person.status === 'left') throw new Problem('ssoAccountClosed');
  // Two lasting subjects are two people, as when a leaver's address is given to a newcomer.
  if (person.subject !== null && person.subject !== subject && !isAddress(person.subject))
    throw new Problem('ssoLinkedToAnother');
  const permissions = await loadPermissions(ctx, person.id);
  const beyond = await permissionsBeyond(ctx, provider);
  if (permissions.some((permission) => beyond.includes(permission)))
    throw new Problem('ssoNotApproved');
  return { subject, person };
}

async function findPerson(
  ctx: Context,
  provider: StoredProvider,
  subject: string,
  profile: Profile,
) {
  const find = async (column: 'subject' | 'email' | 'employeeId', value: string | undefined) =>
    value === undefined
      ? undefined
      : ctx.db
          .selectFrom('people')
          .leftJoin('ssoAccounts', (join) =>
            join.onRef('personId', '=', 'people.id').on('providerId', '=', provider.id),
          )
          .select(['people.id', 'name', 'status', 'isImported', 'subject', 'isOrigin'])
          .where(column, '=', value)
          .executeTakeFirst();

  const linked = await find('subject', subject);
  // An address can pass to someone else, so for such a subject the directory has the last word.
  if (linked && !isAddress(subject)) return linked;

  const byId = await find('employeeId', profile.fields.employeeId);
  const byAddress = await find('email', profile.verifiedEmail);
  if (byId && byAddress && byId.id !== byAddress.id) throw new Problem('ssoAmbiguous');
  return byId ?? byAddress ?? linked;
}

/** The name for an account that is to be created. */
export function nameFor({ fields }: Profile) {
  const { firstName, lastName = '', email, employeeId = '' } = fields;
  return { firstName: firstName ?? email?.split('@')[0] ?? employeeId, lastName };
}
