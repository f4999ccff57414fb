import { sql, type RawBuilder } from 'kysely';
import type { ComplianceHeading } from '#contract/compliance.ts';
import { groupNameAt } from '#modules/groups/api.ts';
import { peopleKnownAt, unitsKnownAt } from '#modules/people/api.ts';
import type { Context, UserContext } from '#platform/context.ts';
import type { Selection } from './obligations.ts';
import { reportingLines } from './places.ts';
import { isKnownGroup, seesEveryone } from './policy.ts';
import type { View } from './view.ts';

type Named = ComplianceHeading['chosen']['unit'][number];

/** A subquery for the `id`, `name` and `version` of some cards, as published on the day. */
export const cardsOn = ({ moment }: View, cardIds: RawBuilder<unknown>) => sql`(
  select card_id as id, content ->> 'title' as name, version from card_versions
  join (
    select card_id, coalesce(max(version) filter (where published_at <= ${moment}), min(version)) as version from card_versions
    where card_id in (${cardIds}) group by card_id
  ) published using (card_id, version)
)`;

/** A unit or a person with all above them, top first. */
async function findLine(
  { db }: Context,
  id: number | undefined,
  tree: RawBuilder<unknown>,
  names: RawBuilder<unknown>,
) {
  if (!id) return [];
  const { rows } = await sql<Named>`
    with recursive line (id, height) as (
      select ${id}::bigint, 0
      union all select (select parent_id from ${tree} tree where tree.id = line.id), height + 1 from line where id is not null
    ) cycle id set is_loop using path
    select id, name from line join ${names} names using (id) where not is_loop order by height desc
  `.execute(db);
  return rows;
}

/** The names of what the filters hold. A card is named only if the report has `people`, so that it gives away none that is private or hidden. */
export async function findChosen(
  ctx: UserContext,
  view: View,
  selection: Selection,
  people: number,
) {
  const { unitId, managerId, groupId, cardId, assignmentId } = selection;
  const findOne = async (query: RawBuilder<Named>) => (await query.execute(ctx.db)).rows[0] ?? null;
  const units = unitsKnownAt(view.moment);
  const card = assignmentId
    ? sql`(select card_id from assignments where id = ${assignmentId})`
    : cardId;
  return {
    unit: await findLine(ctx, unitId, units, units),
    manager: await findLine(ctx, managerId, reportingLines(view), peopleKnownAt(view.knownAt)),
    group: groupId
      ? await findOne(
          sql`select id, ${groupNameAt(view.moment)} as name from groups where id = ${groupId} and ${isKnownGroup(ctx)}`,
        )
      : null,
    card:
      card && (people > 0 || seesEveryone(ctx))
        ? await findOne(
            sql`select id, name from ${cardsOn(view, sql`select card_id from assignments where card_id = ${card}`)} card`,
          )
        : null,
  };
}
