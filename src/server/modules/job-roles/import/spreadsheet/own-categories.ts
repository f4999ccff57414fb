import { looseKey } from '#modules/skills/api.ts';
import type { Context } from '#platform/context.ts';
import type { Edition } from '../outcome.ts';
import type { OwnRow } from './own-row.ts';

/** Returns a function that puts a row's skill into its categories, such as `Engineering > Cloud`, and adds those that are new. */
export async function categoryPlacer({ db }: Context) {
  const stored = await db.selectFrom('skillCategories').selectAll().orderBy('id').execute();
  const removed = await db.selectFrom('removedCategories').select('externalId').execute();
  const externalIds = new Map(stored.map(({ id, externalId }) => [id, externalId]));
  const known = new Set([...stored, ...removed].map(({ externalId }) => externalId));
  const byName = Map.groupBy(stored, ({ name }) => looseKey(name));
  const added = new Set<string>();

  /** One of this name in the same place or, for the start of a path, the only one of this name. */
  function findStored(name: string, above: string | undefined) {
    const alike = byName.get(looseKey(name)) ?? [];
    const inPlace = alike.find(({ parentId }) => externalIds.get(parentId ?? 0) === above);
    return (inPlace ?? (!above && alike.length === 1 ? alike[0] : undefined))?.externalId;
  }

  return (row: OwnRow, skill: string, set: Edition['skills']): void => {
    for (const written of row.list('category', () => true)) {
      const names = [...written.split(/[>›]/), row.text('subcategory')].map((name) => name.trim());
      let [path, above]: [string, string | undefined] = ['spreadsheet', undefined];
      for (const name of names.filter(Boolean)) {
        // Its id is its path, so that it is found although it was renamed, moved or deleted here.
        path += `>${looseKey(name)}`;
        const category: string = known.has(path) ? path : (findStored(name, above) ?? path);
        if (category === path && !added.has(path)) {
          added.add(path);
          set.categories.push({ externalId: path, name });
          if (above) set.broader.push({ ...row.origin, from: path, to: above });
        }
        above = category;
      }
      if (above) set.broader.push({ ...row.origin, from: skill, to: above });
    }
  };
}
export type CategoryPlacer = Awaited<ReturnType<typeof categoryPlacer>>;
