import type { CompliancePart } from '#contract/compliance.ts';
import { complianceStates, type StateCounts } from '#rules/compliance.ts';

/** The figures of those who are directly in a branch, or in none. */
export interface Tally {
  id: number | null;
  people: number;
  counts: StateCounts;
}

export interface Branch {
  id: number;
  name: string;
  parentId: number | null;
}

/** The branches directly under `topId`, each with all that is below it. A level that holds nothing but one further level is passed over. */
export function rollUp(
  tallies: Tally[],
  branches: Branch[],
  topId: number | null,
): CompliancePart[] {
  const byId = new Map(branches.map((branch) => [branch.id, branch]));

  /** From the level under the top down to this one. Backdating can make a reporting line a loop, which ends where it closes. */
  function pathTo(id: number | null): number[] {
    const path: number[] = [];
    for (let at = id; at !== null && at !== topId && !path.includes(at);) {
      path.unshift(at);
      at = byId.get(at)?.parentId ?? null;
    }
    return path;
  }

  const placed = tallies.map((tally) => ({ ...tally, path: pathTo(tally.id) }));
  const [first = []] = placed.map(({ path }) => path);
  const isShared = (level: number) =>
    placed.every(({ path }) => path[level] === first[level]) && level < first.length;
  let depth = 0;
  while (isShared(depth) && placed.some(({ path }) => path.length > depth + 1)) depth += 1;

  const parts = new Map<number | null, CompliancePart>();
  for (const { path, people, counts, id: ownId } of placed) {
    const id = path[depth] ?? ownId;
    const part = parts.get(id) ?? {
      id,
      name: (id && byId.get(id)?.name) || null,
      isDirect: path.length === depth,
      hasParts: false,
      people: 0,
      counts: { on_time: 0, late: 0, open: 0, overdue: 0, exempt: 0, excused: 0 },
    };
    part.hasParts ||= path.length > depth + 1;
    part.people += people;
    for (const state of complianceStates) part.counts[state] += counts[state];
    parts.set(id, part);
  }
  return [...parts.values()];
}
