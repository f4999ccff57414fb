import { sql } from 'kysely';
import { longestGroupName } from '#contract/groups.ts';
import type { Context } from '#platform/context.ts';
import { isAnyOf } from '#platform/db/sql.ts';
import { nameKey } from '#platform/text-search.ts';
import { changeMembers, isOneOf } from './membership.ts';

/** For a group whose members another system decides. As with a rule, nobody is told. The group must be locked. */
export async function syncMembers(
  ctx: Context,
  groupId: number,
  { addIds = [], removeIds = [] }: { addIds?: number[]; removeIds?: number[] },
) {
  // A leaver who is taken out must not be given the place back on returning.
  await sql`
    update group_memberships set end_reason = 'removed'
    where end_reason = 'left_organisation' and id in (
      select max(lost.id) from group_memberships lost join people person on person.id = lost.person_id
      where group_id = ${groupId} and ${isAnyOf('personId', removeIds)} and ended_at is not null and person.status = 'left'
      group by person_id
    )
  `.execute(ctx.db);
  return changeMembers(ctx, groupId, {
    add: { where: isOneOf(addIds), amongIds: addIds },
    end: { where: isAnyOf('membership.personId', removeIds), reason: 'removed' },
  });
}

/** The wanted name, cut to fit, and with a number after it if another group has it. */
export async function freeGroupName({ db }: Context, wanted: string, ownId = 0): Promise<string> {
  const tidy = wanted.replaceAll(/\s+/g, ' ').trim();
  for (let number = 1; ; number += 1) {
    const suffix = number > 1 ? ` (${number})` : '';
    const name =
      tidy
        .slice(0, longestGroupName - suffix.length)
        .toWellFormed()
        .trim() + suffix;
    const namesake = await db
      .selectFrom('groups')
      .select('id')
      .where('nameKey', '=', nameKey(name))
      .where('deletedAt', 'is', null)
      .executeTakeFirst();
    if (!namesake || namesake.id === ownId) return name;
  }
}
