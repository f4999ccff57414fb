import { sql } from 'kysely';
import { defaultLevel, keepIndex, readInPages } from '#modules/skills/api.ts';
import { buildRoleGraph } from '#rules/career-paths/role-graph.ts';
import { levelHeight } from '#rules/career-paths/seniority.ts';

const bytesPerRequirement = 40;

/** The adopted roles with their skills. Links and moves are few, and are read for each request. */
export const roleGraph = keepIndex('paths', async (ctx) => {
  const middle = await defaultLevel(ctx);
  const levels = await ctx.db
    .selectFrom('jobTerms')
    .select('id')
    .where('kind', '=', 'level')
    .orderBy('position')
    .execute();
  const heights = new Map(levels.map(({ id }, place) => [id, levelHeight(place, levels.length)]));

  // One number for each requirement is several times quicker to read than a row or an object.
  const packed = sql<string | null>`(
    select string_agg((skill_id * 256 + coalesce(level, ${middle}) * 2 + is_required::int)::text, ' ')
    from job_role_skills where role_id = job_roles.id
  )`;
  const rows = await readInPages((afterId) =>
    ctx.db
      .selectFrom('jobRoles')
      .select(['id', 'title', 'family', 'jobLevelId', 'careerTrackId as trackId', 'iscoGroup'])
      .select(packed.as('needs'))
      .where('isAdopted', '=', true)
      .where('id', '>', afterId)
      .orderBy('id'),
  );

  const roles = rows.map(({ needs, jobLevelId, ...role }) => {
    const numbers = needs?.split(' ').map(Number) ?? [];
    return {
      ...role,
      level: heights.get(jobLevelId ?? 0) ?? null,
      skillIds: numbers.map((number) => Math.floor(number / 256)),
      levels: numbers.map((number) => Math.floor((number % 256) / 2)),
      areRequired: numbers.map((number) => number % 2 === 1),
    };
  });
  const requirements = roles.reduce((sum, { skillIds }) => sum + skillIds.length, 0);
  return { ...buildRoleGraph(roles), bytes: requirements * bytesPerRequirement };
});
