import { sql } from 'kysely';
import type * as contract from '#contract/compliance.ts';
import type { CheckedInput } from '#contract/endpoint.ts';
import { groupNameAt } from '#modules/groups/api.ts';
import { peopleKnownAt, unitsKnownAt } from '#modules/people/api.ts';
import type { UserContext } from '#platform/context.ts';
import { found } from '#platform/problem.ts';
import { rateOf, type Grouping, type StateCounts } from '#rules/compliance.ts';
import { cardsOn, findChosen } from './heading.ts';
import { stateCounts, totals, type Selection } from './obligations.ts';
import { reportingLines, wasMemberIn } from './places.ts';
import { isKnownGroup } from './policy.ts';
import { readObligations } from './read-obligations.ts';
import { rollUp, type Branch, type Tally } from './roll-up.ts';
import { openView, type View } from './view.ts';

type Input = CheckedInput<typeof contract.getComplianceSummary>;
type Part = contract.CompliancePart;

/** For each way of grouping: the rows of `obligation` with the `key` that they count under, and the `id`, `name` and `parent_id` of each key. */
function groupingOf(
  ctx: UserContext,
  view: View,
  by: Grouping,
  { groupId }: Selection,
  isFew: boolean,
) {
  const keyed = (column: string) =>
    sql`select ${sql.ref(column)} as key, person_id, state from obligation`;
  return {
    unit: { rows: keyed('unitId'), branches: sql`select * from ${unitsKnownAt(view.moment)} unit` },
    manager: {
      rows: keyed('managerId'),
      branches: isFew
        ? sql`
        with recursive line (id, parent_id) as (
          select null::bigint, id from tally
          union select parent_id, (select parent_id from ${reportingLines(view)} tree where tree.id = line.parent_id) from line where parent_id is not null
        )
        select id, name, parent_id from ${peopleKnownAt(view.knownAt)} person join line using (id)`
        : sql`
        with line as ${reportingLines(view)}
        select id, name, parent_id from ${peopleKnownAt(view.knownAt)} person left join line using (id) where id in (select parent_id from line)`,
    },
    group: {
      rows: sql`
        select group_id as key, obligation.person_id, state from obligation
        left join (group_memberships join groups on groups.id = group_id and ${isKnownGroup(ctx)})
          on ${wasMemberIn('obligation')} and ${groupId ? sql`group_id = ${groupId}` : sql`true`}`,
      branches: sql`select id, ${groupNameAt(view.moment)} as name, null as parent_id from groups where id in (select id from tally)`,
    },
    card: {
      rows: keyed('cardId'),
      branches: sql`select id, name, null as parent_id from ${cardsOn(view, sql`select id from tally`)} card`,
    },
  }[by];
}

const collator = new Intl.Collator('en', { numeric: true });

const orders: Record<Input['sort'], (one: Part, other: Part) => number> = {
  name: () => 0,
  rate: (one, other) => (rateOf(one.counts) ?? 2) - (rateOf(other.counts) ?? 2),
  overdue: (one, other) => other.counts.overdue - one.counts.overdue,
};

/** With `state`, it keeps the parts in which someone is in that state. Their counts stay whole. */
export async function summarise(
  ctx: UserContext,
  view: View,
  { by, sort, ...selection }: Selection & Pick<Input, 'by' | 'sort'>,
) {
  const [result] = await readObligations(ctx, view, selection, (isFew) => {
    const { rows, branches } = groupingOf(ctx, view, by, selection, isFew);
    return sql<{ counts: StateCounts; people: number; tallies: Tally[]; branches: Branch[] }>`
      tally as (select key as id, count(distinct person_id) as people, ${stateCounts} as counts from (${rows}) keyed group by key)
      select ${totals}, (select coalesce(jsonb_agg(tally), '[]') from tally) as tallies,
        (select coalesce(jsonb_agg(jsonb_build_object('id', id, 'name', name, 'parentId', parent_id)), '[]') from (${branches}) branch) as branches
    `;
  });
  const { counts, people, ...tree } = found(result);
  const { unitId, managerId, state } = selection;
  const topId = (by === 'unit' && unitId) || (by === 'manager' && managerId) || null;
  const parts = rollUp(tree.tallies, tree.branches, topId)
    .filter((part) => !state || part.counts[state] > 0)
    .toSorted(
      (one, other) =>
        orders[sort](one, other) ||
        Number(one.isDirect) - Number(other.isDirect) ||
        collator.compare(one.name ?? '', other.name ?? '') ||
        (one.id ?? 0) - (other.id ?? 0),
    );
  return { counts, people, parts };
}

export async function getComplianceSummary(ctx: UserContext, { page, pageSize, ...input }: Input) {
  const view = await openView(ctx, input);
  const { parts, ...figures } = await summarise(ctx, view, input);
  return {
    ...view,
    ...figures,
    by: input.by,
    chosen: await findChosen(ctx, view, input, figures.people),
    items: parts.slice((page - 1) * pageSize, page * pageSize),
    total: parts.length,
  };
}
