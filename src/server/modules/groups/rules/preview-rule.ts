import { sql } from 'kysely';
import type { CheckedInput } from '#contract/endpoint.ts';
import type * as contract from '#contract/group-rules.ts';
import type { Context } from '#platform/context.ts';
import { byName } from '#platform/db/sql.ts';
import { findGroup } from '../find-group.ts';
import { choseToLeave } from './follow-rules.ts';
import { matchesRule } from './matches-rule.ts';

const sampleSize = 8;

export async function previewGroupRule(
  ctx: Context,
  { rule, groupId, isMandatory }: CheckedInput<typeof contract.previewGroupRule>,
) {
  const matches = await matchesRule(ctx, rule);
  const group = groupId ? await findGroup(ctx, groupId) : undefined;
  const wanted =
    !group || (isMandatory ?? group.access === 'mandatory')
      ? matches
      : sql`${matches} and not ${choseToLeave(group.id)}`;

  const counts = await ctx.db
    .selectFrom('people as person')
    .leftJoin('groupMemberships as membership', (join) =>
      join
        .onRef('membership.personId', '=', 'person.id')
        .on('membership.groupId', '=', group?.id ?? 0)
        .on('membership.endedAt', 'is', null),
    )
    .select([
      sql<number>`count(*) filter (where ${matches})`.as('count'),
      sql<number>`count(*) filter (where membership.id is null and ${wanted})`.as('joining'),
      sql<number>`count(*) filter (where membership.is_by_rule and membership.role = 'member' and not ${matches})`.as(
        'leaving',
      ),
    ])
    .executeTakeFirstOrThrow();
  const sample = await ctx.db
    .selectFrom('people as person')
    .select(['id', 'name', 'jobTitle'])
    .where(matches)
    .orderBy(byName('name'))
    .orderBy('id')
    .limit(sampleSize)
    .execute();
  return { ...counts, sample };
}
