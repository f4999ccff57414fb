import type { Index } from './build-index.ts';

/** Each is the power to which its factor is raised. All are small, so they decide among close candidates only. */
const powers = { sharedRoles: 0.1, links: 0.25, demand: 0.05 };
/** Skills that apply everywhere, such as teamwork, are often listed for no role. All start with this many. */
const assumedRoles = 5;

/**
 * Raises the candidates that fit the rest of the sentence, because the same roles need them or the
 * taxonomy links them, and those that are much in demand. `candidates` come best first.
 */
export function weighContext<Candidate extends { entry: number; score: number }>(
  { roles, linked }: Index,
  candidates: Candidate[],
): Candidate[] {
  const best = candidates[0]?.score ?? 1;
  // The cube leaves a voice only to those that are near the best.
  const votes = new Map(candidates.map(({ entry, score }) => [entry, (score / best) ** 3]));
  const share = (entry: number) => (votes.get(entry) ?? 0) / Math.sqrt(roles.row(entry).length);

  const roleVotes = new Map<number, number>();
  for (const { entry } of candidates) {
    const own = share(entry);
    for (const role of roles.row(entry)) roleVotes.set(role, (roleVotes.get(role) ?? 0) + own);
  }

  const support = new Map<number, number>();
  for (const { entry } of candidates) {
    const [own, ownRoles] = [share(entry), roles.row(entry)];
    if (ownRoles.length === 0) continue;
    const fromOthers = ownRoles.reduce((sum, role) => sum + (roleVotes.get(role) ?? 0) - own, 0);
    support.set(entry, fromOthers / Math.sqrt(ownRoles.length));
  }
  const usual = support.values().reduce((sum, value) => sum + value, 0) / support.size;

  return candidates.map((candidate) => {
    const { entry, score } = candidate;
    const fit = usual > 0 ? (support.get(entry) ?? usual) / usual : 1;
    const linkVotes = linked.row(entry).reduce((sum, other) => sum + (votes.get(other) ?? 0), 0);
    const demand = (1 + roles.row(entry).length / assumedRoles) * (1 + linked.row(entry).length);
    const factor =
      (1 + fit) ** powers.sharedRoles * (1 + linkVotes) ** powers.links * demand ** powers.demand;
    return { ...candidate, score: score * factor };
  });
}
