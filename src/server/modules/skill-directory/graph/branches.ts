import { sql, type RawBuilder } from 'kysely';
import { currentLevels, defaultLevel } from '#modules/skills/api.ts';
import type { Context } from '#platform/context.ts';
import { byName, pageFrom, type Paging } from '#platform/db/sql.ts';
import type { Branch, NodeKind } from '#rules/skills-graph.ts';
import { neededLevel, selectHolders, selectRolesNeeding } from '../one-skill.ts';
import { isListed } from '../policy.ts';

interface Row {
  id: number;
  name: string;
  level?: number;
  shared?: number;
}
type Reader = (paging: Paging) => Promise<{ items: Row[]; total: number }>;
type Readers = [Branch, Reader][];

const selectLiveSkills = ({ db }: Context) =>
  db.selectFrom('skills').select(['skills.id', 'skills.name']).where('retiredAt', 'is', null);

/** The roles that use most of some skills. */
function selectRolesUsing({ db }: Context, skillIds: RawBuilder<unknown>) {
  const using = sql<{ roleId: number; shared: number }>`(
    select role_id, count(*) as shared from job_role_skills where skill_id in ${skillIds} group by role_id
  )`;
  return db
    .selectFrom(using.as('overlap'))
    .innerJoin('jobRoles as role', 'role.id', 'overlap.roleId')
    .select(['role.id', 'title as name', 'shared'])
    .where('isAdopted', '=', true)
    .orderBy('shared', 'desc')
    .orderBy('requiredCount')
    .orderBy(byName('title'))
    .orderBy('role.id');
}

async function aroundSkill(ctx: Context, id: number): Promise<Readers> {
  const linked = (ids: RawBuilder<number>) => (paging: Paging) =>
    pageFrom(
      selectLiveSkills(ctx).where('id', 'in', ids).orderBy(byName('name')).orderBy('id'),
      paging,
    );
  const roles = selectRolesNeeding(ctx, id, await defaultLevel(ctx)).select('title as name');
  return [
    ['broader', linked(sql`(select broader_id from broader_skills where skill_id = ${id})`)],
    ['narrower', linked(sql`(select skill_id from broader_skills where broader_id = ${id})`)],
    ['related', linked(sql`(select related_id from related_skills where skill_id = ${id})`)],
    ['neededBy', (paging) => pageFrom(roles, paging)],
    ['heldBy', (paging) => pageFrom(selectHolders(ctx, id), paging)],
  ];
}

async function aroundRole(ctx: Context, id: number): Promise<Readers> {
  const level = neededLevel(await defaultLevel(ctx));
  const needs = selectLiveSkills(ctx)
    .innerJoin('jobRoleSkills as need', 'need.skillId', 'skills.id')
    .select(level.as('level'))
    .where('roleId', '=', id)
    .orderBy(level, 'desc')
    .orderBy(byName('name'))
    .orderBy('skills.id');
  const used = sql`(select skill_id from job_role_skills where role_id = ${id})`;
  const people = ctx.db
    .selectFrom('people as person')
    .select(['id', 'name'])
    .where('jobRoleId', '=', id)
    .where(isListed('person.id'))
    .orderBy(byName('name'))
    .orderBy('id');
  return [
    ['required', (paging) => pageFrom(needs.where('isRequired', '=', true), paging)],
    ['optional', (paging) => pageFrom(needs.where('isRequired', '=', false), paging)],
    [
      'similar',
      (paging) => pageFrom(selectRolesUsing(ctx, used).where('role.id', '<>', id), paging),
    ],
    ['filledBy', (paging) => pageFrom(people, paging)],
  ];
}

function aroundPerson(ctx: Context, id: number): Readers {
  const levels = currentLevels(ctx, sql`person_id = ${id}`);
  const skills = selectLiveSkills(ctx)
    .innerJoin(levels.as('held'), 'held.skillId', 'skills.id')
    .select('level')
    .orderBy('level', 'desc')
    .orderBy('isVerified', 'desc')
    .orderBy(byName('name'))
    .orderBy('skills.id');
  const roleId = sql<number>`(select job_role_id from people where id = ${id})`;
  const own = ctx.db
    .selectFrom('jobRoles')
    .select(['id', 'title as name'])
    .where('id', '=', roleId);
  const others = selectRolesUsing(ctx, sql`(select skill_id from ${levels} held)`).where(
    'role.id',
    'is distinct from',
    roleId,
  );
  return [
    ['holds', (paging) => pageFrom(skills, paging)],
    ['fills', (paging) => pageFrom(own, paging)],
    ['usedIn', (paging) => pageFrom(others, paging)],
  ];
}

/** How to read each branch around a centre, strongest links first. */
export const findBranches = async (ctx: Context, kind: NodeKind, id: number) =>
  ({ skill: aroundSkill, role: aroundRole, person: aroundPerson })[kind](ctx, id);
