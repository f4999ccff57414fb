interface Offer {
  minutes: number;
  /** The wanted skills that it would cover. */
  skillIds: readonly number[];
}

/** After this many tries, the search keeps the best that it has found. Its first try is the greedy choice. */
const mostTries = 20_000;

/** Groups of items that share a skill, directly or through others. */
function linked<Item extends { skillIds: readonly number[] }>(items: readonly Item[]): Item[][] {
  let groups: { skillIds: Set<number>; items: Item[] }[] = [];
  for (const item of items) {
    const touched = groups.filter(({ skillIds }) => item.skillIds.some((id) => skillIds.has(id)));
    const joined = {
      skillIds: new Set([...touched.flatMap(({ skillIds }) => [...skillIds]), ...item.skillIds]),
      items: [...touched.flatMap((group) => group.items), item],
    };
    groups = [...groups.filter((group) => !touched.includes(group)), joined];
  }
  return groups.map((group) => group.items);
}

const skillsIn = (offers: readonly Offer[]) => [...new Set(offers.flatMap((one) => one.skillIds))];

/** Branch and bound: some offer must cover the skill that has fewest, so each of those is tried in turn. */
function cheapestOf<O extends Offer>(offers: readonly O[]): O[] {
  const offersFor = new Map(
    skillsIn(offers).map((id) => [id, offers.filter(({ skillIds }) => skillIds.includes(id))]),
  );
  const choices = (id: number) => offersFor.get(id) ?? [];
  let best: { minutes: number; chosen: O[] } = { minutes: Infinity, chosen: [] };
  let tries = 0;

  function search(left: number[], chosen: O[], minutes: number): void {
    if (minutes >= best.minutes || (tries++ > mostTries && best.chosen.length > 0)) return;
    const [next] = left;
    if (next === undefined) {
      best = { minutes, chosen };
      return;
    }
    const options = choices(next).map((offer) => {
      const rest = left.filter((id) => !offer.skillIds.includes(id));
      return { offer, rest, cost: offer.minutes / (left.length - rest.length) };
    });
    for (const { offer, rest } of options.toSorted((a, b) => a.cost - b.cost))
      search(rest, [...chosen, offer], minutes + offer.minutes);
  }

  const scarcestFirst = skillsIn(offers).toSorted((a, b) => choices(a).length - choices(b).length);
  search(scarcestFirst, [], 0);
  return best.chosen;
}

/** The offers that cover every skill on offer in the least time. */
export const cheapestCover = <O extends Offer>(offers: readonly O[]) =>
  linked(offers).flatMap(cheapestOf);

interface Gap {
  skillId: number;
  /** What closing it adds to the match. */
  points: number;
  /** Content takes it all the way. */
  isCovered: boolean;
}

const sum = (values: number[]) => values.reduce((total, value) => total + value, 0);

/**
 * Gaps in phases, those that add most points for the time first. Skills that share content stay together. Those that content does
 * not cover get the last phase to themselves, where they hold up nothing else.
 */
export function intoPhases<G extends Gap>(gaps: readonly G[], cover: readonly Offer[]): G[][] {
  const covered = gaps.filter(({ isCovered }) => isCovered);
  const groups = linked([
    ...cover,
    ...covered.map(({ skillId }) => ({ skillIds: [skillId], minutes: 0 })),
  ]).map((items) => {
    const own = covered.filter((gap) => items.some((one) => one.skillIds.includes(gap.skillId)));
    const minutes = sum(items.map((one) => one.minutes));
    return { own, worth: sum(own.map(({ points }) => points)) / (minutes + 1) };
  });

  // Up to three skills, or more where that would make over six phases or so.
  const size = Math.max(Math.min(3, Math.ceil(covered.length / 2)), Math.ceil(covered.length / 6));
  const phases: G[][] = [];
  for (const { own } of groups.toSorted((a, b) => b.worth - a.worth)) {
    const last = phases.at(-1);
    if (last && last.length + own.length <= size) last.push(...own);
    else phases.push(own);
  }
  return [...phases, gaps.filter(({ isCovered }) => !isCovered)].filter(({ length }) => length > 0);
}
