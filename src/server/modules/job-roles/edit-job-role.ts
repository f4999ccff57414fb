import { randomUUID } from 'node:crypto';
import { sql } from 'kysely';
import type { RoleFields } from '#contract/taxonomy-editing.ts';
import { recordAudit } from '#modules/audit/api.ts';
import {
  checkSkillLevels,
  checkVersion,
  distinctLabels,
  lockTaxonomy,
} from '#modules/skills/api.ts';
import { transaction, type Context } from '#platform/context.ts';
import { byName } from '#platform/db/sql.ts';
import { found, invalidField } from '#platform/problem.ts';
import { nameKey, searchVector } from '#platform/text-search.ts';
import { checkJobTerm } from './job-terms.ts';
import { writeRequirements } from './requirements.ts';

export function roleColumns({ title, description, family, ...role }: Omit<RoleFields, 'skills'>) {
  const alternativeLabels = distinctLabels(title, role.alternativeLabels);
  const search = searchVector(title, family, ...alternativeLabels);
  return { title, description, family: family || null, alternativeLabels, search };
}

const findRole = async ({ db }: Context, id: number) =>
  found(await db.selectFrom('jobRoles').selectAll().where('id', '=', id).executeTakeFirst());

export async function getManagedRole(ctx: Context, { id }: { id: number }) {
  const role = await findRole(ctx, id);
  const skills = await ctx.db
    .selectFrom('jobRoleSkills')
    .innerJoin('skills', 'skills.id', 'skillId')
    .select(['id', 'name', 'isRequired', 'level'])
    .where('roleId', '=', id)
    .orderBy('isRequired', 'desc')
    .orderBy(byName('name'))
    .execute();
  return { ...role, skills };
}

export function createJobRole(outer: Context, fields: RoleFields) {
  return transaction(outer, async (ctx) => {
    await lockTaxonomy(ctx);
    await checkTitleIsFree(ctx, fields.title);
    const { id } = await ctx.db
      .insertInto('jobRoles')
      .values({
        externalId: `own:${randomUUID()}`,
        ...roleColumns(fields),
        ...(await checkTerms(ctx, fields)),
      })
      .returning('id')
      .executeTakeFirstOrThrow();
    await setRequirements(ctx, id, fields);
    await recordAudit(ctx, 'job_role.created', { details: { jobRoleId: id, title: fields.title } });
    return { id };
  });
}

export function updateJobRole(outer: Context, input: RoleFields & { id: number; version: number }) {
  const { id, title } = input;
  return transaction(outer, async (ctx) => {
    await lockTaxonomy(ctx);
    const before = await findRole(ctx, id);
    checkVersion(before, input);
    if (nameKey(title) !== nameKey(before.title)) await checkTitleIsFree(ctx, title);
    await ctx.db
      .updateTable('jobRoles')
      .set({ ...roleColumns(input), ...(await checkTerms(ctx, input)) })
      .where('id', '=', id)
      .execute();
    await setRequirements(ctx, id, input);
    await recordAudit(ctx, 'job_role.updated', { details: { jobRoleId: id, title } });
  });
}

async function checkTerms(ctx: Context, { jobLevelId, careerTrackId }: RoleFields) {
  await checkJobTerm(ctx, 'jobLevelId', 'level', jobLevelId);
  await checkJobTerm(ctx, 'careerTrackId', 'track', careerTrackId);
  return { jobLevelId, careerTrackId };
}

/** A role in the library may share its title with one of the organisation's own. */
async function checkTitleIsFree({ db }: Context, title: string): Promise<void> {
  const holder = await db
    .selectFrom('jobRoles')
    .select('id')
    .where(sql<boolean>`lower(${byName('title')}) = lower(${title} collate "und-x-icu")`)
    .where('isAdopted', '=', true)
    .executeTakeFirst();
  if (holder) throw invalidField('title', 'nameTaken');
}

/** Those on retired skills are not in the form, and stay. */
async function setRequirements(ctx: Context, id: number, { skills }: RoleFields): Promise<void> {
  await checkSkillLevels(
    ctx,
    'skills',
    skills.map((skill) => ({ id: skill.id, level: skill.level ?? 1 })),
  );
  const retired = await ctx.db
    .selectFrom('retiredRequirements')
    .select(['skillId as id', 'isRequired', 'level'])
    .where('roleId', '=', id)
    .execute();
  await writeRequirements(ctx, new Map([[id, [...skills, ...retired]]]));
}
