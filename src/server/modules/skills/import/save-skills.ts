import { isDeepStrictEqual } from 'node:util';
import { sql } from 'kysely';
import { inBatches } from '#platform/batches.ts';
import type { Context } from '#platform/context.ts';
import { analyse, inputRows } from '#platform/db/sql.ts';
import { nameColumns } from '../editing/shared.ts';
import { EditionMerger, readEdition, writeEdition } from './editions.ts';
import { saveCategories } from './save-categories.ts';
import { saveLinks } from './save-links.ts';
import { idsByExternalId, type GivenSkill, type Link, type SkillSet } from './skill-set.ts';

/**
 * Adds skills, categories and links, and brings those it has seen before up to date, except where they were edited here.
 * No skill is removed, and none that was merged or retired comes back. Returns the links that lead nowhere, or in a circle.
 */
export async function saveSkills<L extends Link>(
  ctx: Context,
  set: SkillSet<L>,
  merger = new EditionMerger(),
): Promise<L[]> {
  const unused = new Set<L>([...set.broader, ...set.related]);
  const categories = await saveCategories(ctx, set, merger, unused);
  await upsertSkills(ctx, set, merger);
  await analyse(ctx.db, 'skills', 'skillCategories');

  const skills = await idsByExternalId(ctx, 'skills');
  await writeEdition(
    ctx,
    'skill',
    set.source,
    set.skills.map(({ externalId, ...fields }) => ({ id: skills.get(externalId) ?? 0, fields })),
  );
  await saveLinks(ctx, set, { skills, categories }, unused);
  await analyse(ctx.db, 'skillCategoryLinks', 'broaderSkills', 'relatedSkills');
  return [...unused];
}

async function upsertSkills(ctx: Context, { source, skills }: SkillSet, merger: EditionMerger) {
  if (skills.length === 0) return;
  const edition = await readEdition<GivenSkill>(ctx, 'skill', source);
  const known = await ctx.db
    .selectFrom('skills')
    .select(['id', 'externalId', 'mergedInto', 'name', 'description', 'alternativeLabels'])
    .execute();
  const byExternalId = new Map(known.map((skill) => [skill.externalId, skill]));

  const changed = skills.flatMap((given) => {
    const stored = byExternalId.get(given.externalId);
    if (stored?.mergedInto) return [];
    const before = stored && edition.get(stored.id);
    const name = merger.name(before?.name, stored?.name, given.name);
    const joined = {
      ...stored,
      externalId: given.externalId,
      name,
      ...merger.wording(name, before, stored, given),
    };
    return isDeepStrictEqual(joined, { ...stored }) ? [] : [joined];
  });

  for (const batch of inBatches(changed, 2000)) {
    const rows = batch.map(({ externalId, name, description, alternativeLabels }) => ({
      externalId,
      description,
      ...nameColumns(name, alternativeLabels),
    }));
    await sql`
      insert into skills (source, external_id, name, name_key, description, alternative_labels, search)
      select ${source}, input.*
      from ${inputRows(rows, { externalId: 'text', name: 'text', nameKey: 'text', description: 'text', alternativeLabels: 'text[]', search: 'tsvector' })}
      on conflict (external_id) do update set
        name = excluded.name, name_key = excluded.name_key, description = excluded.description,
        alternative_labels = excluded.alternative_labels, search = excluded.search, version = skills.version + 1
    `.execute(ctx.db);
  }
}
