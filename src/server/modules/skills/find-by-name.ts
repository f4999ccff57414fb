import type { Context } from '#platform/context.ts';
import { fold, nameKey } from '#platform/text-search.ts';

/** Names that differ only in case, accents or spacing are one name. */
export const looseKey = (name: string) => nameKey(fold(name));

/** Finds the skills that a file names. */
export async function skillFinder({ db }: Context) {
  const skills = await db
    .selectFrom('skills')
    .select(['id', 'externalId', 'name', 'alternativeLabels', 'retiredAt', 'mergedInto'])
    // Of two with one name, the organisation's own comes first.
    .orderBy((eb) => eb(eb.fn.coalesce('source', eb.val('')), 'in', ['esco', 'onet']))
    .orderBy('id')
    .execute();
  type Skill = (typeof skills)[number];
  const byId = new Map(skills.map((skill) => [skill.id, skill]));
  const rank = ({ retiredAt, mergedInto }: Skill) => (mergedInto ? 1 : retiredAt ? 2 : 0);
  const byName = Map.groupBy(
    skills.toSorted((a, b) => rank(a) - rank(b)),
    ({ name }) => looseKey(name),
  );

  let bySynonym: Map<string, Skill | null> | undefined;
  function synonyms() {
    const all = new Map<string, Skill | null>();
    for (const skill of skills.filter(({ retiredAt }) => !retiredAt))
      for (const key of new Set(skill.alternativeLabels.map(looseKey)))
        all.set(key, all.has(key) ? null : skill);
    return all;
  }

  /** An active skill first, then a merged one, then a retired one. */
  const named = (name: string) => byName.get(looseKey(name))?.[0];
  const successorOf = (skill?: Skill | null) =>
    skill ? byId.get(skill.mergedInto ?? skill.id) : undefined;
  return {
    byId,
    named,
    successorOf,
    /** By its name, or by a synonym that only one skill has. A merged skill leads to the one that took its place. */
    meant: (name: string) =>
      successorOf(named(name) ?? (bySynonym ??= synonyms()).get(looseKey(name))),
  };
}
export type SkillFinder = Awaited<ReturnType<typeof skillFinder>>;
