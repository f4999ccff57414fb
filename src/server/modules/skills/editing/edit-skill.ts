import { randomUUID } from 'node:crypto';
import type { SkillFields } from '#contract/taxonomy-editing.ts';
import { recordAudit } from '#modules/audit/api.ts';
import { transaction, type Context } from '#platform/context.ts';
import { isAnyOf } from '#platform/db/sql.ts';
import { found, invalidField, Problem } from '#platform/problem.ts';
import { fold } from '#platform/text-search.ts';
import { retirementChanged } from '../events.ts';
import { checkSkills } from '../levels.ts';
import { skillHierarchy } from './hierarchy.ts';
import { changeLinks, findLinks, type LinkKind } from './links.ts';
import { checkVersion, lockTaxonomy, nameColumns, nextVersion } from './shared.ts';

/** A skill that has not been merged away. */
export async function findSkill({ db }: Context, id: number) {
  const skill = found(
    await db.selectFrom('skills').selectAll().where('id', '=', id).executeTakeFirst(),
  );
  if (skill.mergedInto) throw new Problem('skillWasMerged');
  return skill;
}

/** Links to retired skills are neither shown nor changed, so they come back with those skills. */
const activeLinks = async (ctx: Context, kind: LinkKind, id: number) =>
  (await findLinks(ctx, kind, id)).filter(({ isRetired }) => !isRetired);

export async function getManagedSkill(ctx: Context, { id }: { id: number }) {
  return {
    ...(await findSkill(ctx, id)),
    categories: await activeLinks(ctx, 'categories', id),
    broader: await activeLinks(ctx, 'broader', id),
    related: await activeLinks(ctx, 'related', id),
  };
}

export function createSkill(outer: Context, fields: SkillFields) {
  const { name, description, alternativeLabels } = fields;
  return transaction(outer, async (ctx) => {
    await lockTaxonomy(ctx);
    await checkNameIsFree(ctx, name);
    const { id } = await ctx.db
      .insertInto('skills')
      .values({
        externalId: `own:${randomUUID()}`,
        description,
        ...nameColumns(name, alternativeLabels),
      })
      .returning('id')
      .executeTakeFirstOrThrow();
    await setLinks(ctx, id, fields);
    await recordAudit(ctx, 'skill.created', { details: { skillId: id, title: name } });
    return { id };
  });
}

export function updateSkill(outer: Context, input: SkillFields & { id: number; version: number }) {
  const { id, name, description, alternativeLabels } = input;
  return transaction(outer, async (ctx) => {
    await lockTaxonomy(ctx);
    const before = await findSkill(ctx, id);
    checkVersion(before, input);
    if (fold(name) !== before.nameKey) await checkNameIsFree(ctx, name);
    await ctx.db
      .updateTable('skills')
      .set({ description, ...nameColumns(name, alternativeLabels), version: nextVersion })
      .where('id', '=', id)
      .execute();
    await setLinks(ctx, id, input);
    await recordAudit(ctx, 'skill.updated', { details: { skillId: id, title: name } });
  });
}

export function setRetired(outer: Context, id: number, isRetired: boolean): Promise<void> {
  return transaction(outer, async (ctx) => {
    await lockTaxonomy(ctx);
    const { name, retiredAt } = await findSkill(ctx, id);
    if (isRetired === (retiredAt !== null)) return;
    await ctx.db
      .updateTable('skills')
      .set({ retiredAt: isRetired ? ctx.clock.now() : null })
      .where('id', '=', id)
      .execute();
    await retirementChanged.publish(ctx, { skillId: id });
    await recordAudit(ctx, isRetired ? 'skill.retired' : 'skill.restored', {
      details: { skillId: id, title: name },
    });
  });
}

async function checkNameIsFree({ db }: Context, name: string): Promise<void> {
  const holder = await db
    .selectFrom('skills')
    .select('id')
    .where('nameKey', '=', fold(name))
    .where('retiredAt', 'is', null)
    .executeTakeFirst();
  if (holder) throw invalidField('name', 'nameTaken');
}

const linkFields = [
  ['categories', 'categoryIds'],
  ['broader', 'broaderIds'],
  ['related', 'relatedIds'],
] as const;

async function setLinks(ctx: Context, id: number, fields: SkillFields): Promise<void> {
  const pairs = (ids: number[]) => ids.map((toId) => ({ fromId: id, toId }));
  for (const [kind, field] of linkFields) {
    const before = new Set((await activeLinks(ctx, kind, id)).map((link) => link.id));
    const after = new Set(fields[field]);
    const [added, removed] = [[...after.difference(before)], [...before.difference(after)]];

    await (kind === 'categories' ? checkCategories(ctx, added) : checkSkills(ctx, field, added));
    if (kind === 'related' && after.has(id)) throw invalidField(field, 'sameSkill');
    if (kind === 'broader' && added.length > 0) {
      const hierarchy = await skillHierarchy(ctx);
      if (!added.every((toId) => hierarchy.add(id, toId)))
        throw invalidField(field, 'insideItself');
    }
    await changeLinks(ctx, kind, { added: pairs(added), removed: pairs(removed) });

    // A relation is in the other skill's form too.
    if (kind === 'related')
      await ctx.db
        .updateTable('skills')
        .set({ version: nextVersion })
        .where(isAnyOf('id', [...added, ...removed]))
        .execute();
  }
}

async function checkCategories({ db }: Context, ids: number[]): Promise<void> {
  const known = await db
    .selectFrom('skillCategories')
    .select('id')
    .where(isAnyOf('id', ids))
    .execute();
  if (known.length < ids.length) throw invalidField('categoryIds', 'unknownItem');
}
