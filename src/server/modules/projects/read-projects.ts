import { sql, type RawBuilder } from 'kysely';
import type { CheckedInput } from '#contract/endpoint.ts';
import type * as contract from '#contract/projects.ts';
import {
  describeOpportunity,
  findOpportunity,
  selectOpportunities,
} from '#modules/opportunities/api.ts';
import type { UserContext } from '#platform/context.ts';
import { byName, isAnyOf, pageFrom } from '#platform/db/sql.ts';
import { matchesSearch } from '#platform/text-search.ts';

export async function getProject(
  ctx: UserContext,
  { id }: CheckedInput<typeof contract.getProject>,
) {
  const project = await describeOpportunity(ctx, await findOpportunity(ctx, id, 'view', 'project'));
  const ownerIds = project.owners.map((owner) => owner.id);
  const projectOwners = await ctx.db
    .selectFrom('people')
    .leftJoin('profiles', 'personId', 'people.id')
    .select(['id', 'handle', 'name as fullName'])
    .where(isAnyOf('id', ownerIds))
    .orderBy(byName('name'))
    .execute();
  return { ...project, projectOwners };
}

const owners = sql<string[]>`array(
  select name from opportunity_owners join people on id = person_id
  where opportunity_id = opportunity.id and people.status <> 'left' order by ${byName('name')}
)`;

const waiting = sql<number>`(
  select count(*) from applications where opportunity_id = opportunity.id and state in ('applied', 'accepted')
)`;

export function listProjects(
  ctx: UserContext,
  condition: RawBuilder<boolean>,
  { q, status, ...paging }: CheckedInput<typeof contract.listOwnedProjects>,
) {
  let query = selectOpportunities(ctx)
    .select([owners.as('owners'), waiting.as('waiting')])
    .where('kind', '=', 'project')
    .where(condition)
    .where(matchesSearch('search', q))
    .orderBy(sql`status = 'closed'`)
    .orderBy('id', 'desc');
  if (status) query = query.where('status', '=', status);
  return pageFrom(query, paging);
}
