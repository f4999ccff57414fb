import { sql } from 'kysely';
import { syncMembers } from '#modules/groups/api.ts';
import type { Context } from '#platform/context.ts';
import { idsFrom, isAnyOf } from '#platform/db/sql.ts';
import { invalidField, Problem } from '#platform/problem.ts';
import type { Operation } from '../scim/operations.ts';
import type { Filter } from '../scim/parse-filter.ts';
import { ownId, scimId, userType } from '../scim/schema.ts';
import { asText, excerpt, readItems, type Resource } from '../scim/values.ts';

/** What a whole request does to a group's members, so that it is one change however many operations it has. */
export interface MemberChanges {
  added: Set<string>;
  removed: Set<string>;
  /** Whoever is not in `added` goes. */
  isWholeList: boolean;
}

function valuesOf(members: Resource[]): string[] {
  return members.map((member) => {
    const value = asText(member.value);
    if (!value) throw invalidField('members.value', 'required');
    return value;
  });
}

export const wholeList = (members: Resource[]): MemberChanges => ({
  added: new Set(valuesOf(members)),
  removed: new Set(),
  isWholeList: true,
});

function namedBy(filter: Filter): string[] {
  if (filter.op === 'or') return filter.filters.flatMap(namedBy);
  if (filter.op === 'eq' && filter.path.toLowerCase() === 'value') return [filter.value ?? ''];
  throw new Problem('scimFilterUnsupported', { attribute: 'members' });
}

export function planMembers(operations: Operation[]): MemberChanges {
  let plan: MemberChanges = { added: new Set(), removed: new Set(), isWholeList: false };
  for (const { op, steps, filter, value } of operations) {
    const [attribute, part] = steps;
    if (!attribute || part) throw new Problem('scimPathInvalid', { path: `members.${part?.name}` });
    const given = op === 'remove' && filter ? [] : valuesOf(readItems(attribute, value));

    // Entra ID removes some members by giving a list, so only a removal with no value at all empties the group.
    if (!filter && (op === 'replace' || (op === 'remove' && value === undefined)))
      plan = wholeList([]);
    const going = filter ? namedBy(filter) : given;
    for (const member of op === 'add' ? [] : going) {
      plan.added.delete(member);
      plan.removed.add(member);
    }
    for (const member of op === 'remove' ? [] : given) {
      plan.removed.delete(member);
      plan.added.add(member);
    }
  }
  return plan;
}

/** The group must be locked. */
export async function applyMembers(ctx: Context, groupId: number, plan: MemberChanges) {
  const idsOf = (values: Set<string>) =>
    [...values].flatMap((value) => ownId(userType, value) ?? []);
  const addIds = await idsFrom(
    ctx.db,
    sql`select id from people where ${isAnyOf('id', idsOf(plan.added))}
      and not exists (select from scim_users where person_id = people.id and deleted_at is not null)`,
  );
  const known = new Set(addIds.map((id) => scimId(userType, id)));
  const unknown = [...plan.added].find((value) => !known.has(value));
  if (unknown) throw new Problem('scimMemberUnknown', { value: excerpt(unknown) });

  const removeIds = plan.isWholeList
    ? await idsFrom(
        ctx.db,
        sql`
          select person_id from group_memberships where group_id = ${groupId} and ended_at is null
          union select person_id from scim_held_places where group_id = ${groupId}
          except select unnest(${addIds}::bigint[])
        `,
      )
    : idsOf(plan.removed);

  const { joinedIds, leftIds } = await syncMembers(ctx, groupId, { addIds, removeIds });
  await ctx.db
    .deleteFrom('scimHeldPlaces')
    .where('groupId', '=', groupId)
    .where(isAnyOf('personId', removeIds))
    .execute();
  await sql`
    insert into scim_held_places (group_id, person_id)
    select ${groupId}, id from people where ${isAnyOf('id', addIds)} and status = 'left'
    on conflict do nothing
  `.execute(ctx.db);
  return { joinedCount: joinedIds.length, leftCount: leftIds.length };
}
