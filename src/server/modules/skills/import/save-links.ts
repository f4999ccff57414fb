import type { Context } from '#platform/context.ts';
import { skillHierarchy } from '../editing/hierarchy.ts';
import { asStored, changeLinks, linkKinds, type LinkKind, type Pair } from '../editing/links.ts';
import { readEdition, writeEdition } from './editions.ts';
import type { CategoryIds } from './save-categories.ts';
import { successors, type Link, type SkillSet } from './skill-set.ts';

type Links = Partial<Record<LinkKind, number[]>>;

const keyOf = ({ fromId, toId }: Pair) => `${fromId} ${toId}`;

/**
 * Adds the links that the source did not have before, and removes those that it has dropped. It leaves all others as they
 * are, which keeps what was added or removed here. It takes the links that it could use out of `unused`.
 */
export async function saveLinks<L extends Link>(
  ctx: Context,
  set: SkillSet<L>,
  ids: { skills: Map<string | null, number>; categories: CategoryIds },
  unused: Set<L>,
): Promise<void> {
  const edition = await readEdition<Links>(ctx, 'links', set.source);
  const successor = await successors(ctx);
  const said = new Map<number, Links>();

  for (const kind of linkKinds) {
    const targets = kind === 'categories' ? ids.categories : ids.skills;
    let given = (kind === 'related' ? set.related : set.broader).flatMap((link) => {
      const [fromId, toId] = [ids.skills.get(link.from), targets.get(link.to)];
      if (fromId === undefined || toId === undefined || link.from === link.to) return [];
      unused.delete(link);
      return toId === null ? [] : [{ fromId, toId, link }];
    });
    if (!(set.lists?.includes(kind) ?? given.length > 0)) continue;

    const listed = new Set([
      ...set.skills.map(({ externalId }) => ids.skills.get(externalId) ?? 0),
      ...given.map(({ fromId }) => fromId),
    ]);
    const before = [...listed].flatMap((fromId) =>
      (edition.get(fromId)?.[kind] ?? []).map((toId) => ({ fromId, toId })),
    );
    const afterMerges = ({ fromId, toId }: Pair) => ({
      fromId: successor(fromId),
      toId: kind === 'categories' ? toId : successor(toId),
    });
    /** Those of the first list that are not in the second, as they are stored now. */
    function missingFrom<P extends Pair>(pairs: P[], others: Pair[]): P[] {
      const keys = new Set(asStored(kind, others.map(afterMerges)).map(keyOf));
      return pairs
        .map((pair) => ({ ...pair, ...afterMerges(pair) }))
        .filter((pair) => !keys.has(keyOf(pair)))
        .filter(({ fromId, toId }) => kind === 'categories' || fromId !== toId);
    }

    await changeLinks(ctx, kind, { removed: missingFrom(before, given) });
    let added = missingFrom(given, before);
    if (kind === 'broader') {
      const hierarchy = await skillHierarchy(ctx);
      for (const { fromId, toId, link } of added)
        if (!hierarchy.add(fromId, toId)) unused.add(link);
      added = added.filter(({ link }) => !unused.has(link));
      given = given.filter(({ link }) => !unused.has(link));
    }
    await changeLinks(ctx, kind, { added: added.map(({ fromId, toId }) => ({ fromId, toId })) });

    const bySkill = Map.groupBy(given, ({ fromId }) => fromId);
    for (const id of listed)
      said.set(id, { ...said.get(id), [kind]: bySkill.get(id)?.map(({ toId }) => toId) ?? [] });
  }
  await writeEdition(
    ctx,
    'links',
    set.source,
    [...said].map(([id, fields]) => ({ id, fields })),
  );
}
