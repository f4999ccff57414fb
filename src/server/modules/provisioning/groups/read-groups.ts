import { sql } from 'kysely';
import type { Context } from '#platform/context.ts';
import { isAnyOf } from '#platform/db/sql.ts';
import {
  exactColumn,
  filterSql,
  idColumn,
  instantColumn,
  keyColumn,
  withLookUp,
  type Column,
} from '../scim/filter-sql.ts';
import { groupType, ownId, scimId, userType } from '../scim/schema.ts';
import type { Selection } from '../scim/selection.ts';
import { idsOnPage, type Search, type Stored } from '../scim/store.ts';

/** Who is in the group of `scim_groups as link`, as the provider sees it. */
const members = sql`(
  select person_id from group_memberships where group_id = link.group_id and ended_at is null
  union all
  select person_id from scim_held_places where group_id = link.group_id
) as member`;

export const selectGroups = ({ db }: Context) =>
  db
    .selectFrom('scimGroups as link')
    .innerJoin('groups', 'groups.id', 'link.groupId')
    .select(['groups.id', 'groups.name', 'displayName', 'externalId', 'createdAt', 'updatedAt'])
    .where('groups.deletedAt', 'is', null);

const columns = new Map<string, Column>(
  Object.entries({
    id: idColumn(groupType, sql`link.group_id`),
    displayname: keyColumn(sql`link.display_name_key`),
    externalid: exactColumn(sql`link.external_id`),
    'members.value': withLookUp(
      (value) =>
        sql`exists (select from ${members} where person_id = ${ownId(userType, value) ?? 0})`,
      (op) => (op === 'pr' ? sql`exists (select from ${members})` : undefined),
    ),
    'meta.created': instantColumn(sql`groups.created_at`),
    'meta.lastmodified': instantColumn(sql`link.updated_at`),
  }),
);

export function searchGroups({ db }: Context, { filter, ...page }: Search) {
  const rows = sql`
    select groups.id from scim_groups link join groups on groups.id = link.group_id
    where groups.deleted_at is null and ${filter ? filterSql(groupType, columns, filter) : sql`true`}
  `;
  return idsOnPage(db, rows, page);
}

export async function loadGroups(
  ctx: Context,
  ids: number[],
  selection: Selection,
): Promise<Stored[]> {
  const people = sql<[id: number, name: string][] | null>`(
    select jsonb_agg(jsonb_build_array(person.id, person.name) order by person.id)
    from ${members} join people person on person.id = member.person_id
  )`;
  const groups = await selectGroups(ctx)
    .$if(selection.includes('members'), (query) => query.select(people.as('people')))
    .where(isAnyOf('groups.id', ids))
    .orderBy('groups.id')
    .execute();

  return groups.map((group) => ({
    ...group,
    resource: {
      externalId: group.externalId ?? undefined,
      displayName: group.displayName,
      members: (group.people ?? []).map(([id, display]) => ({
        value: scimId(userType, id),
        display,
      })),
    },
  }));
}
