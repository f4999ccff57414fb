import type { Context } from '#platform/context.ts';
import { roleIndex } from '../indexes.ts';
import { rank } from '../ranking/rank.ts';
import { bareTitle, sharesTheWork, ungradedTitle } from './title-key.ts';

const mostOffered = 5;
const mostRanked = 30;
/** A role that the organisation has is likelier than one in its library. */
const forAdopted = 1.5;

/** Tells which roles a job title may mean. */
export async function roleFinder(ctx: Context) {
  const index = await roleIndex(ctx);
  const adopted = await ctx.db
    .selectFrom('jobRoles')
    .select('id')
    .where('isAdopted', '=', true)
    .execute();
  const adoptedIds = new Set(adopted.map(({ id }) => id));

  /** The roles that go by this very title: adopted ones if there are any, and by name before another label. */
  function namedBy(title: string): number[] {
    const groups = [bareTitle(title), ungradedTitle(title)].flatMap((key) => [
      index.byName.get(key) ?? [],
      index.byLabel.get(key) ?? [],
    ]);
    const own = groups.map((ids) => ids.filter((id) => adoptedIds.has(id)));
    return [...own, ...groups].find((ids) => ids.length > 0) ?? [];
  }

  return {
    /** The one role that goes by this title, if there is just one. It is quick enough to ask of every title. */
    clearRole(title: string): number | undefined {
      const [id, rival] = namedBy(title);
      return rival === undefined ? id : undefined;
    },

    /** Best first. */
    likelyRoles(title: string): number[] {
      const alike = rank(index, title, mostRanked)
        // A finance manager is not like a quality manager.
        .filter(({ marks }) => sharesTheWork(title, marks))
        .map(({ id, score }) => ({ id, score: score * (adoptedIds.has(id) ? forAdopted : 1) }))
        .toSorted((a, b) => b.score - a.score);
      return [...new Set([...namedBy(title), ...alike.map(({ id }) => id)])].slice(0, mostOffered);
    },
  };
}
