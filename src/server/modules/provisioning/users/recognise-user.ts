import { sql } from 'kysely';
import { updatePerson } from '#modules/people/api.ts';
import type { Context } from '#platform/context.ts';
import { nameKey } from '#platform/text-search.ts';
import { asText, type Resource } from '../scim/values.ts';
import { mappings, nameIn } from './mappings.ts';
import { emailIn } from './person-changes.ts';
import { loadUsers, type User } from './read-users.ts';

/** The account that a new user already has: one that the provider deleted, or one that came from a file or by hand. */
export async function recogniseUser(ctx: Context, user: Resource): Promise<User | undefined> {
  const [externalId = null, userName = ''] = [user.externalId, user.userName].map(asText);
  const [email, employeeId] = [emailIn(user), mappings.employeeNumber.read(user)];
  const { rows } = await sql<{ id: number; rank: number }>`
    select id, rank from (
      select 1 as rank, person_id as id from scim_users
        where lower(external_id) = lower(${externalId}) and external_id = ${externalId}
      union all select 2, id from people where employee_id = ${employeeId ?? null}
      union all select 3, id from people where email = ${email}
      union all select 4, person_id from scim_users where user_name_key = ${userName.toLowerCase()} and deleted_at is not null
    ) as likely
    where not exists (select from scim_users where person_id = likely.id and deleted_at is null)
    order by rank, id desc limit 1
  `.execute(ctx.db);
  const [known] = await loadUsers(
    ctx,
    rows.map(({ id }) => id),
  );
  if (!known || (rows[0]?.rank ?? 0) <= 2) return known;

  // Addresses and user names get reused, and a newcomer must not inherit a leaver's history or roles.
  const name = Object.values(nameIn(user) ?? {}).join(' ');
  const knownExternalId = asText(known.resource.externalId);
  const hasOtherId = differ(employeeId, known.employeeId) || differ(externalId, knownExternalId);
  const mayBeAnother = hasOtherId || (known.status === 'left' && name !== '');
  if (!mayBeAnother || nameKey(name) === nameKey(known.name)) return known;
  if (known.status === 'left') {
    // The leaver gives up what the newcomer needs, and must still be known by something.
    const ownId = known.employeeId === userName ? null : known.employeeId;
    await updatePerson(ctx, known.id, {
      email: known.email === email ? null : undefined,
      employeeId: ownId ?? knownExternalId ?? `former-${known.id}`,
    });
  }
  return undefined;
}

const differ = (a?: string | null, b?: string | null) => Boolean(a && b && a !== b);
