import { sql, type RawBuilder } from 'kysely';
import type { CheckedInput } from '#contract/endpoint.ts';
import type * as contract from '#contract/opportunities.ts';
import { offersCertificate } from '#modules/certificates/api.ts';
import { isVisibleCard } from '#modules/content/api.ts';
import { jobFamilies } from '#modules/job-roles/api.ts';
import type { Context } from '#platform/context.ts';
import { byName, contains, pageFrom } from '#platform/db/sql.ts';
import { matchesSearch, matchesTitle } from '#platform/text-search.ts';

interface Choice {
  id: number;
  name: string;
  detail: string | null;
  position: number;
}

const terms =
  (kind: string) =>
  (_ctx: Context, q = '') =>
    sql<Choice>`select id, name, null as detail, position from job_terms where kind = ${kind} and ${contains('name', q)}`;

/** For each list, a query for what can be chosen now and has this text in it. */
export const choosable: Record<
  contract.ChoiceList,
  (ctx: Context, q?: string) => RawBuilder<Choice>
> = {
  people: (_ctx, q = '') => sql`
    select id, name, job_title as detail, 0 as position from people
    where status <> 'left' and ${q ? matchesTitle('search', q) : true}
  `,
  roles: (_ctx, q = '') => sql`
    select id, title as name, family as detail, 0 as position from job_roles where is_adopted and ${matchesSearch('search', q)}
  `,
  families: (_ctx, q = '') =>
    sql`select id, name, null as detail, 0 as position from ${jobFamilies(q)} as family`,
  levels: terms('level'),
  tracks: terms('track'),
  locations: (_ctx, q = '') => sql`
    select id, name, nullif(city, name) as detail, 0 as position from locations where ${contains('name', q)} or ${contains('city', q)}
  `,
  divisions: (_ctx, q = '') => sql`
    select unit.id, unit.name, parent.name as detail, 0 as position from org_units unit left join org_units parent on parent.id = unit.parent_id
    where unit.status = 'active' and ${contains('unit.name', q)}
  `,
  certificates: (ctx, q = '') => sql`
    select id, title as name, null as detail, 0 as position from cards card
    where status = 'published' and ${offersCertificate} and ${isVisibleCard(ctx)} and ${matchesSearch('search', q)}
  `,
};

export function listCareerChoices(
  ctx: Context,
  { list, q, ...paging }: CheckedInput<typeof contract.listCareerChoices>,
) {
  const query = ctx.db
    .selectFrom(sql<Choice>`(${choosable[list](ctx, q)})`.as('choice'))
    .select(['id', 'name', 'detail'])
    .orderBy('position')
    .orderBy(byName('name'))
    .orderBy('id');
  return pageFrom(query, paging);
}
