import type { Context } from '#platform/context.ts';

export interface Link {
  from: string;
  to: string;
}

export interface GivenSkill {
  externalId: string;
  /** The organisation's own id for it, which a later file can find it by. */
  code?: string;
  name: string;
  description?: string;
  alternativeLabels?: string[];
}

/** Skills and their links, which name each other by external id. A field that is left out is not changed. */
export interface SkillSet<L extends Link = Link> {
  source: string | null;
  categories: { externalId: string; name: string }[];
  skills: GivenSkill[];
  /** From a skill or a category to the skill or category above it. */
  broader: L[];
  related: L[];
  /** The kinds of link that it gives in full for its skills, even where there are none. Otherwise, those that it has any of. */
  lists?: ('categories' | 'broader' | 'related')[];
}

/** The ids of a table's rows by their external id. */
export async function idsByExternalId(
  ctx: Context,
  table: 'skills' | 'skillCategories',
): Promise<Map<string | null, number>> {
  const rows = await ctx.db.selectFrom(table).select(['id', 'externalId']).execute();
  return new Map(rows.map(({ id, externalId }) => [externalId, id]));
}

/** Returns a function that leads from a merged skill to the one that took its place. */
export async function successors({ db }: Context) {
  const rows = await db
    .selectFrom('skills')
    .select(['id', 'mergedInto'])
    .where('mergedInto', 'is not', null)
    .execute();
  const merged = new Map(rows.map(({ id, mergedInto }) => [id, mergedInto]));
  return (id: number) => merged.get(id) ?? id;
}
