import { sql } from 'kysely';
import type { Context } from '#platform/context.ts';
import { baseUrl } from './scim/answers.ts';
import { tokenState } from './tokens/manage-tokens.ts';

export async function readOverview(ctx: Context) {
  const counts = await ctx.db
    .selectFrom('scimUsers as link')
    .innerJoin('people', 'people.id', 'link.personId')
    .where('link.deletedAt', 'is', null)
    .select([
      sql<number>`count(*) filter (where status <> 'left')`.as('activePeopleCount'),
      sql<number>`count(*) filter (where status = 'left')`.as('inactivePeopleCount'),
      sql<number>`count(awaited_manager) filter (where status <> 'left')`.as(
        'awaitingManagerCount',
      ),
      sql<number>`(
        select count(*) from scim_groups join groups on groups.id = group_id where groups.deleted_at is null
      )`.as('groupsCount'),
      sql<number>`(
        select count(*) from api_tokens token where 'scim' = any(scopes) and ${tokenState(ctx)} = 'active'
      )`.as('tokensCount'),
    ])
    .executeTakeFirstOrThrow();
  return { baseUrl: baseUrl(ctx), ...counts };
}
