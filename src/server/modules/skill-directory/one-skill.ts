import { sql } from 'kysely';
import type { CheckedInput } from '#contract/endpoint.ts';
import type * as contract from '#contract/skill-directory.ts';
import { currentLevels, defaultLevel } from '#modules/skills/api.ts';
import type { Context } from '#platform/context.ts';
import { byName, pageFrom } from '#platform/db/sql.ts';
import { matchesSearch, matchesTitle } from '#platform/text-search.ts';
import { isListed } from './policy.ts';

const selectLevelsIn = (ctx: Context, skillId: number) =>
  ctx.db
    .selectFrom(currentLevels(ctx, sql`skill_id = ${skillId}`).as('held'))
    .where(isListed('held.personId'));

export async function getSkillReach(ctx: Context, { id }: { id: number }) {
  const items = await selectLevelsIn(ctx, id)
    .select([
      'level',
      sql<number>`count(*)`.as('people'),
      sql<number>`count(*) filter (where is_verified)`.as('verified'),
    ])
    .groupBy('level')
    .orderBy('level')
    .execute();
  return { items };
}

export const selectHolders = (ctx: Context, skillId: number) =>
  selectLevelsIn(ctx, skillId)
    .innerJoin('people as person', 'person.id', 'held.personId')
    .select(['person.id', 'person.name', 'held.level'])
    .orderBy('held.level', 'desc')
    .orderBy('isVerified', 'desc')
    .orderBy(byName('person.name'))
    .orderBy('person.id');

export function listSkillHolders(
  ctx: Context,
  { id, q, atLeast = 1, evidence, ...paging }: CheckedInput<typeof contract.listSkillHolders>,
) {
  let query = selectHolders(ctx, id)
    .select(['jobTitle', 'isVerified'])
    .where('level', '>=', atLeast);
  // Only names are searched, since the rest of a person's words are not all for colleagues to see.
  if (q) query = query.where(matchesTitle('person.search', q));
  if (evidence) query = query.where('isVerified', '=', true);
  return pageFrom(query, paging);
}

/** A requirement's level, where none means the middle one. */
export const neededLevel = (middle: number) => sql<number>`coalesce(need.level, ${middle})`;

export const selectRolesNeeding = (ctx: Context, skillId: number, middle: number) =>
  ctx.db
    .selectFrom('jobRoleSkills as need')
    .innerJoin('jobRoles as role', 'role.id', 'need.roleId')
    .select(['role.id', neededLevel(middle).as('level')])
    .where('need.skillId', '=', skillId)
    .where('isAdopted', '=', true)
    .orderBy('isRequired', 'desc')
    .orderBy(byName('title'))
    .orderBy('role.id');

export async function listRolesNeeding(
  ctx: Context,
  { id, q, ...paging }: CheckedInput<typeof contract.listRolesNeeding>,
) {
  const roles = selectRolesNeeding(ctx, id, await defaultLevel(ctx));
  return pageFrom(
    roles.select(['title', 'source', 'isRequired']).where(matchesSearch('role.search', q)),
    paging,
  );
}
