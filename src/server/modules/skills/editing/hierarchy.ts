import type { Context } from '#platform/context.ts';

/** What is directly above each skill or category. It refuses a link that would put one inside itself. */
class Hierarchy {
  readonly #above = new Map<number, Set<number>>();

  constructor(links: { id: number; aboveId: number | null }[]) {
    for (const { id, aboveId } of links) if (aboveId) this.#of(id).add(aboveId);
  }

  #of(id: number): Set<number> {
    const above = this.#above.get(id) ?? new Set();
    this.#above.set(id, above);
    return above;
  }

  add(id: number, aboveId: number): boolean {
    const reached = new Set([aboveId]);
    for (const one of reached) for (const next of this.#of(one)) reached.add(next);
    if (reached.has(id)) return false;
    this.#of(id).add(aboveId);
    return true;
  }

  remove(id: number, aboveId: number): void {
    this.#of(id).delete(aboveId);
  }
}

export const skillHierarchy = async ({ db }: Context) =>
  new Hierarchy(
    await db
      .selectFrom('broaderSkills')
      .select(['skillId as id', 'broaderId as aboveId'])
      .execute(),
  );

export const categoryHierarchy = async ({ db }: Context) =>
  new Hierarchy(
    await db.selectFrom('skillCategories').select(['id', 'parentId as aboveId']).execute(),
  );
