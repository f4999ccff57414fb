import { sql } from 'kysely';
import type { CheckedInput } from '#contract/endpoint.ts';
import type * as contract from '#contract/vacancies.ts';
import {
  describeOpportunity,
  findOpportunity,
  isOwnedBy,
  phaseOf,
  selectOpportunities,
} from '#modules/opportunities/api.ts';
import type { Context } from '#platform/context.ts';
import { byName, pageFrom } from '#platform/db/sql.ts';
import { matchesSearch } from '#platform/text-search.ts';

export const getVacancy = async (ctx: Context, { id }: { id: number | string }) =>
  describeOpportunity(ctx, await findOpportunity(ctx, id, 'view', 'job_vacancy'));

const applications = sql`applications where opportunity_id = opportunity.id`;
const waiting = sql`${applications} and state in ('applied', 'accepted')`;

export function listManagedVacancies(
  ctx: Context,
  { q, phase, owner, sort, ...paging }: CheckedInput<typeof contract.listManagedVacancies>,
) {
  let query = selectOpportunities(ctx)
    .select([
      sql<boolean>`apply_url is not null`.as('appliesElsewhere'),
      sql<number>`(select count(*) from ${applications} and state not in ('rejected', 'withdrawn'))`.as(
        'applicants',
      ),
      sql<number>`(select count(*) from ${waiting})`.as('waiting'),
    ])
    .where('kind', '=', 'job_vacancy')
    .where(matchesSearch('opportunity.search', q));
  if (phase) query = query.where(phaseOf(ctx), '=', phase);
  if (owner) query = query.where(isOwnedBy(ctx.actor.id));

  const order = {
    next: sql`exists (select from ${waiting}) desc, status = 'closed', status = 'draft'`,
    newest: sql`created_at desc`,
    deadline: sql`status = 'closed', coalesce(deadline_at, closes_at)`,
    title: byName('title'),
  }[sort];
  return pageFrom(query.orderBy(order).orderBy('id', 'desc'), paging);
}
