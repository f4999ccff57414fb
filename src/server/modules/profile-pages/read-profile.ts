import { sql } from 'kysely';
import type { CheckedInput } from '#contract/endpoint.ts';
import type * as contract from '#contract/profile-pages.ts';
import { getProfile } from '#modules/people/api.ts';
import { profileLink, selectProfiles } from '#modules/profiles/api.ts';
import type { Context, UserContext } from '#platform/context.ts';
import { byName, pageFrom } from '#platform/db/sql.ts';
import { findSections, openProfile } from './open-profile.ts';

/** It passes through managers who have left. */
function findManagers(ctx: Context, personId: number) {
  const line = sql<{ id: number; height: number }>`(
    with recursive above (id, height) as (
      select manager_id, 1 from people where id = ${personId}
      union all
      select manager_id, height + 1 from above join people using (id)
    ) cycle id set is_circle using trail
    select id, height from above where not is_circle and id <> ${personId}
  )`;
  return selectProfiles(ctx)
    .innerJoin(line.as('line'), 'line.id', 'person.id')
    .select(profileLink)
    .orderBy('line.height', 'desc')
    .execute();
}

export async function getColleague(ctx: UserContext, address: contract.ProfileAddress) {
  const profile = await openProfile(ctx, address);
  const { department, location, hireDate } = await getProfile(ctx, profile.personId);
  const { bio, ...person } = await selectProfiles(ctx)
    .select(profileLink)
    .select(['profiles.bio', 'profiles.cover'])
    .where('person.id', '=', profile.personId)
    .executeTakeFirstOrThrow();
  return {
    ...person,
    bio: bio ?? '',
    department,
    location,
    joined: hireDate && `${hireDate.slice(0, 8)}01`,
    managers: await findManagers(ctx, profile.personId),
    sections: await findSections(profile),
  };
}

export async function listProfileReports(
  ctx: UserContext,
  input: CheckedInput<typeof contract.listProfileReports>,
) {
  const { personId } = await openProfile(ctx, input);
  const reports = selectProfiles(ctx).select(profileLink).where('person.managerId', '=', personId);
  return pageFrom(reports.orderBy(byName('person.name')).orderBy('person.id'), input);
}
