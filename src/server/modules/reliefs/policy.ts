import { sql, type RawBuilder } from 'kysely';
import { isInChargeOf } from '#modules/assignments/api.ts';
import { isInReach, managersOf } from '#modules/people/api.ts';
import type { UserContext } from '#platform/context.ts';
import { found } from '#platform/problem.ts';

type Value = RawBuilder<unknown> | number;

/**
 * Whether only an administrator may exempt: the card is mandatory for the person by the word of someone who is not
 * their manager. A manager who grants it directly is `granterId`, and may be further up.
 */
export const needsAdministrator = (
  person: Value,
  card: Value,
  granterId = 0,
) => sql<boolean>`exists (
  select from duties owed join assignments asking on asking.id = owed.assignment_id
  where owed.person_id = ${person} and owed.card_id = ${card} and owed.status = 'open' and asking.priority = 'mandatory'
    and asking.assigned_by <> ${granterId} and (asking.assigned_by in ${managersOf(person)}) is not true
)`;

/** Someone whose assignments the actor follows, and whether that is as an administrator. */
export async function findCharge(ctx: UserContext, personId: number) {
  const person = await ctx.db
    .selectFrom('people as person')
    .select(['id', 'name', 'jobTitle', 'email', 'status'])
    .select(sql<boolean>`(${isInReach(ctx, 'MANAGE_ASSIGNMENTS')}) is true`.as('isAdministered'))
    .where('id', '=', personId)
    .where(isInChargeOf(ctx, personId))
    .executeTakeFirst();
  return found(person);
}
