import { setImmediate as giveWay } from 'node:timers/promises';
import { sql } from 'kysely';
import { currentLevels, defaultLevel } from '#modules/skills/api.ts';
import { inBatches } from '#platform/batches.ts';
import type { Context } from '#platform/context.ts';
import { isAnyOf } from '#platform/db/sql.ts';
import {
  bandFloors,
  computeMatch,
  matchRules,
  type Levels,
  type Requirement,
} from '#rules/match.ts';
import type { FactQuery } from './source.ts';

type Need = Requirement & { roleId: number };

interface Match {
  personId: number;
  roleId: number;
  kind: string;
  score: number;
}

const [, [, goodFloor]] = bandFloors;
const peopleInBatch = 500;

async function readNeeds(ctx: Context): Promise<Need[]> {
  const { rows } = await sql<Need>`
    select role_id, skill_id, is_required, coalesce(level, ${await defaultLevel(ctx)}) as level,
      (select coalesce(jsonb_agg(related_id), '[]') from related_skills where skill_id = need.skill_id) as related_skill_ids
    from job_role_skills need join job_roles on job_roles.id = role_id where is_adopted
  `.execute(ctx.db);
  return rows;
}

/** Scoring everyone against every role would take minutes, so only roles whose best possible score is good enough are scored. */
function matcherFor(needs: Need[]) {
  const roles = Map.groupBy(needs, ({ roleId }) => roleId);
  const earnings = new Map<number, { roleId: number; points: number }[]>();
  for (const [roleId, all] of roles) {
    const required = all.filter(({ isRequired }) => isRequired).length;
    const optional = Math.min(all.length - required, matchRules.optionalCounted);
    const requiredPool = optional > 0 ? matchRules.requiredShare : matchRules.total;
    const optionalPool = required > 0 ? matchRules.optionalShare : matchRules.total;
    const earn = (skillId: number, points: number) => {
      if (!earnings.has(skillId)) earnings.set(skillId, []);
      earnings.get(skillId)?.push({ roleId, points });
    };
    for (const { skillId, isRequired, relatedSkillIds } of all) {
      const points = isRequired ? requiredPool / required : optionalPool / optional;
      earn(skillId, points);
      for (const relatedId of relatedSkillIds) earn(relatedId, points * matchRules.relatedFactor);
    }
  }

  const roleIds = [...roles.keys()];
  const atMost = new Float64Array(roleIds.reduce((last, id) => Math.max(last, id), 0) + 1);
  return (levels: Levels) => {
    atMost.fill(0);
    for (const skillId of levels.keys())
      for (const { roleId, points } of earnings.get(skillId) ?? [])
        atMost[roleId] = (atMost[roleId] ?? 0) + points;

    const found = [];
    for (const roleId of roleIds) {
      const match =
        (atMost[roleId] ?? 0) > goodFloor && computeMatch(roles.get(roleId) ?? [], levels);
      if (match && match.exactScore > goodFloor)
        found.push({ roleId, kind: match.level, score: match.score });
    }
    return found;
  };
}

/** Who is in each role, and who else matches it well. People who have left sourcing are not put forward here either. */
export async function readinessFacts(ctx: Context): Promise<FactQuery> {
  const matchesOf = matcherFor(await readNeeds(ctx));
  const people = await ctx.db
    .selectFrom('people')
    .select(['id', 'jobRoleId'])
    .where('status', '<>', 'left')
    .where('id', 'not in', ctx.db.selectFrom('unsourcedPeople').select('personId'))
    .orderBy('id')
    .execute();

  const matches: Match[] = [];
  for (const batch of inBatches(people, peopleInBatch)) {
    const among = isAnyOf(
      'personId',
      batch.map(({ id }) => id),
    );
    const { rows } = await sql<{ personId: number; levels: [number, number][] }>`
      select person_id, jsonb_agg(jsonb_build_array(skill_id, level)) as levels
      from ${currentLevels(ctx, among)} as held group by person_id
    `.execute(ctx.db);
    const held = new Map(rows.map(({ personId, levels }) => [personId, levels]));
    for (const { id: personId, jobRoleId } of batch)
      for (const match of matchesOf(new Map(held.get(personId))))
        if (match.roleId !== jobRoleId) matches.push({ personId, ...match });
    await giveWay();
  }

  const column = (name: keyof Match) => matches.map((match) => match[name]);
  return {
    from: sql`(
      select * from unnest(${column('personId')}::bigint[], ${column('roleId')}::bigint[], ${column('kind')}::text[], ${column('score')}::int[])
      union all
      select id, job_role_id, 'inRole', 0 from people where job_role_id is not null and status <> 'left'
    ) as ready (person_id, role_id, kind, score)`,
    person: sql`person_id`,
    item: sql`role_id`,
    kind: sql`kind`,
    value: sql`score`,
  };
}
