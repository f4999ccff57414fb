import { sql, type RawBuilder } from 'kysely';
import { countedEvidenceFor, listLevels } from '#modules/skills/api.ts';
import { transaction, type Context } from '#platform/context.ts';
import { inputRows, type Paging } from '#platform/db/sql.ts';
import { toScore, type Requirement } from '#rules/match.ts';
import { gaugesFor } from './gauges.ts';
import { isSourced } from './screening.ts';

interface Ranking extends Paging {
  requirements: readonly Requirement[];
  /** Conditions on `people`. */
  filters: RawBuilder<unknown>[];
  isVerifiedOnly: boolean;
  minScore: number;
  maxScore: number;
}

// People are scored a range of ids at a time. The table that gathers their evidence then fits the processor's cache, which halves the time.
const rangeSize = sql.lit(2048);
const isInRange = (column: string) => sql`${sql.ref(column)} between first_id and last_id`;

const chosenBy = (filters: RawBuilder<unknown>[]) =>
  sql`people where ${sql.join([isSourced, ...filters], sql` and `)}`;

/** Two queries for `person_id` and `units`. Each `offset 0` keeps the planner from merging a step with the one around it. */
function selectScores(
  ctx: Context,
  { filters, isVerifiedOnly }: Ranking,
  { fills, units }: ReturnType<typeof gaugesFor>,
) {
  const evidence = countedEvidenceFor(ctx, {
    skillId: sql`fill.skill_id`,
    among: isInRange('personId'),
    isVerifiedOnly,
  });
  const gauged = sql`(
    select person_id, bit_or(by_level[level]) as filled from fill, lateral ${evidence} as piece group by person_id
  ) as gauged`;
  const inEach = (ranges: RawBuilder<unknown>, scores: RawBuilder<unknown>) => sql`(
    with fill as materialized (select * from ${inputRows(fills, { skillId: 'bigint', byLevel: 'varbit[]' })})
    select person_id, units from (${ranges}) as range, lateral (${scores} offset 0) as scored
  )`;

  return {
    /** Everyone who passes the filters. */
    all: inEach(
      sql`select min(id) as first_id, max(id) as last_id, array_agg(id) as ids from ${chosenBy(filters)} group by id / ${rangeSize}`,
      sql`
        select id as person_id, coalesce(${units}, 0) as units
        from (select unnest(ids) as id) as member left join ${gauged} on person_id = id
      `,
    ),
    /** With no filters, those who earn anything. It is quicker, since it looks up only the few who cannot be sourced. */
    earning: inEach(
      sql`
        select first_id, first_id + ${rangeSize} - 1 as last_id
        from generate_series((select min(id) from people), (select max(id) from people), ${rangeSize}) as first_id
      `,
      sql`
        select person_id, ${units} as units from ${gauged} where not exists (
          select from (
            select id from people where status = 'left' and ${isInRange('id')}
            union all select person_id from unsourced_people where ${isInRange('personId')}
          ) as absent where id = gauged.person_id
        )
      `,
    ),
  };
}

/** One page of people, best match first, with the count of all within the range of scores. */
export async function rankPeople(outer: Context, ranking: Ranking) {
  const { requirements, filters, minScore, maxScore, page, pageSize } = ranking;
  const gauges = gaugesFor(requirements, (await listLevels(outer)).length);
  const { all, earning } = selectScores(outer, ranking, gauges);

  // The bounds are those of the rounded score.
  const hasBounds = minScore > 0 || maxScore < 100;
  const unitsFor = (score: number) => sql.lit(Math.ceil(score * gauges.unitsPerPoint));
  const withinBounds = (scores: RawBuilder<unknown>) =>
    sql`${scores} as scores where units >= ${unitsFor(minScore - 0.5)} and units < ${unitsFor(maxScore + 0.5)}`;

  return transaction(outer, async ({ db }) => {
    // The planner cannot tell how much evidence a range has. It would sort and loop where hashing and merging are many times as quick.
    await sql`select set_config('enable_sort', 'off', true), set_config('enable_nestloop', 'off', true)`.execute(
      db,
    );

    async function pageOf(scores: RawBuilder<unknown>, isCounted: boolean) {
      const { rows } = await sql<{ personId: number; units: number; total: number | null }>`
        select person_id, units, ${isCounted ? sql`count(*) over ()` : sql`null`} as total from ${withinBounds(scores)}
        order by units desc, person_id limit ${pageSize} offset ${(page - 1) * pageSize}
      `.execute(db);
      return rows;
    }
    async function count(source: RawBuilder<unknown>) {
      const { rows } = await sql<{
        total: number;
      }>`select count(*) as total from ${source}`.execute(db);
      return rows[0]?.total ?? 0;
    }

    const mayBeEnough = filters.length === 0 && (minScore > 0 || !hasBounds);
    let rows = await pageOf(mayBeEnough ? earning : all, hasBounds);
    // The page reaches down to those who earn nothing.
    if (mayBeEnough && !hasBounds && rows.length < pageSize) rows = await pageOf(all, false);

    const isWhole = page === 1 && rows.length < pageSize;
    const counted = isWhole ? rows.length : rows[0]?.total;
    return {
      total: counted ?? (await count(hasBounds ? withinBounds(all) : chosenBy(filters))),
      items: rows.map(({ personId, units }) => ({
        personId,
        match: requirements.length > 0 ? toScore(units / gauges.unitsPerPoint) : null,
      })),
    };
  });
}
