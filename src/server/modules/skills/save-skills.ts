import { sql } from 'kysely';
import { inBatches } from '#platform/batches.ts';
import type { Context } from '#platform/context.ts';
import { analyse, inputRows } from '#platform/db/sql.ts';
import { fold, searchVector } from '#platform/text-search.ts';

export interface Link {
  from: string;
  to: string;
}

/** Skills and their links, which name each other by external id. */
export interface SkillSet<L extends Link = Link> {
  source: string | null;
  categories: { externalId: string; name: string }[];
  skills: { externalId: string; name: string; description: string; alternativeLabels: string[] }[];
  /** From a skill or a category to the skill or category above it. */
  broader: L[];
  related: L[];
}

/** The ids of a table's rows by their external id. */
export async function idsByExternalId(
  ctx: Context,
  table: 'skills' | 'skillCategories',
): Promise<Map<string | null, number>> {
  const rows = await ctx.db.selectFrom(table).select(['id', 'externalId']).execute();
  return new Map(rows.map(({ id, externalId }) => [externalId, id]));
}

/** Adds skills and links, and updates those it has seen before. It removes nothing. Returns the links that lead nowhere. */
export async function saveSkills<L extends Link>(ctx: Context, set: SkillSet<L>): Promise<L[]> {
  await sql`
    insert into skill_categories (external_id, name)
    select * from ${inputRows(set.categories, { externalId: 'text', name: 'text' })}
    on conflict (external_id) do update set name = excluded.name
  `.execute(ctx.db);

  for (const batch of inBatches(set.skills, 2000)) {
    const rows = batch.map((skill) => ({
      ...skill,
      nameKey: fold(skill.name),
      search: searchVector(skill.name, ...skill.alternativeLabels),
    }));
    await sql`
      insert into skills (source, external_id, name, name_key, description, alternative_labels, search)
      select ${set.source}, input.*
      from ${inputRows(rows, { externalId: 'text', name: 'text', nameKey: 'text', description: 'text', alternativeLabels: 'text[]', search: 'tsvector' })}
      on conflict (external_id) do update set
        name = excluded.name, name_key = excluded.name_key, description = excluded.description,
        alternative_labels = excluded.alternative_labels, search = excluded.search
      where (skills.name, skills.description, skills.alternative_labels)
        is distinct from (excluded.name, excluded.description, excluded.alternative_labels)
    `.execute(ctx.db);
  }
  await analyse(ctx.db, 'skills', 'skillCategories');

  const skills = await idsByExternalId(ctx, 'skills');
  const categories = await idsByExternalId(ctx, 'skillCategories');
  const unused = new Set<L>([...set.broader, ...set.related]);

  /** The links that go from one kind of thing to another, as a table of id pairs. */
  function pairs(links: L[], fromIds: typeof skills, toIds: typeof skills) {
    const rows = links.flatMap((link) => {
      const [fromId, toId] = [fromIds.get(link.from), toIds.get(link.to)];
      if (fromId === undefined || toId === undefined || link.from === link.to) return [];
      unused.delete(link);
      return [{ fromId, toId }];
    });
    return inputRows(rows, { fromId: 'bigint', toId: 'bigint' });
  }

  const statements = [
    sql`update skill_categories set parent_id = to_id from ${pairs(set.broader, categories, categories)} where id = from_id`,
    sql`insert into skill_category_links select * from ${pairs(set.broader, skills, categories)} on conflict do nothing`,
    sql`insert into broader_skills select * from ${pairs(set.broader, skills, skills)} on conflict do nothing`,
    sql`
      insert into related_skills
      select pair.* from ${pairs(set.related, skills, skills)}, lateral (values (from_id, to_id), (to_id, from_id)) as pair
      on conflict do nothing
    `,
  ];
  for (const statement of statements) await statement.execute(ctx.db);
  await analyse(ctx.db, 'skillCategoryLinks', 'broaderSkills', 'relatedSkills');
  return [...unused];
}
