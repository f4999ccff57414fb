import { sql } from 'kysely';
import { explainMatch, roleRequirements } from '#modules/matching/api.ts';
import {
  cataloguesOf,
  countFound,
  findAspirations,
  foundBy,
  linkToOpportunity,
  maxAspirations,
  mayBrowse,
} from '#modules/opportunities/api.ts';
import { readSetting } from '#modules/org/api.ts';
import { findHeldSkills } from '#modules/skills/api.ts';
import type { UserContext } from '#platform/context.ts';
import { byName, isAnyOf } from '#platform/db/sql.ts';
import { found } from '#platform/problem.ts';
import { toScore } from '#rules/match.ts';
import { careerTypes } from '#rules/opportunities.ts';

const findSharedRoleIds = async (ctx: UserContext, personId: number) =>
  (await findAspirations(ctx, personId))
    .filter(({ isShared }) => isShared)
    .map(({ roleId }) => roleId);

export async function getCareerSummary(ctx: UserContext) {
  const types = [];
  for (const type of careerTypes) {
    const catalogue = cataloguesOf(ctx).find((one) => one.type === type);
    if (!catalogue || !(await mayBrowse(ctx, type))) continue;
    const listed = await foundBy(ctx, catalogue, { bucket: 'all' });
    types.push({ type, count: await countFound(ctx, listed) });
  }
  const manager = await ctx.db
    .selectFrom('people')
    .select(['id', 'name'])
    .where('id', '=', sql<number>`(select manager_id from people where id = ${ctx.actor.id})`)
    .where('status', '<>', 'left')
    .executeTakeFirst();
  return {
    types,
    manager: manager ?? null,
    maxAspirations: await readSetting(ctx, maxAspirations),
    aspirations: await findAspirations(ctx, ctx.actor.id),
  };
}

/** For the person's own manager alone: those further up, and administrators, get nothing. */
export async function getSharedCareer(ctx: UserContext, { personId }: { personId: number }) {
  found(
    await ctx.db
      .selectFrom('people')
      .select('id')
      .where((where) => where.and({ id: personId, managerId: ctx.actor.id }))
      .where('status', '<>', 'left')
      .executeTakeFirst(),
  );
  const held = await findHeldSkills(ctx, personId);
  const roles = await ctx.db
    .selectFrom('jobRoles')
    .select(['id', 'title'])
    .where(isAnyOf('id', await findSharedRoleIds(ctx, personId)))
    .orderBy(byName('title'))
    .execute();
  const aspirations = [];
  for (const role of roles) {
    const { exactScore } = await explainMatch(ctx, await roleRequirements(ctx, role.id), held);
    aspirations.push({ ...role, match: exactScore === null ? null : toScore(exactScore) });
  }
  const applications = await ctx.db
    .selectFrom('applications')
    .innerJoin('opportunities as opportunity', 'opportunity.id', 'opportunityId')
    .select(['applications.id', 'state', linkToOpportunity.as('opportunity')])
    .where('personId', '=', personId)
    .where('isShared', '=', true)
    .orderBy('applications.id', 'desc')
    .execute();
  return { aspirations, applications };
}
