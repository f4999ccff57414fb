export const nodeKinds = ['person', 'skill', 'role'] as const;
export type NodeKind = (typeof nodeKinds)[number];

/** The ways in which a node can stand to the centre of the graph, each with the kind of node that it leads to. */
export const branchKinds = {
  broader: 'skill',
  narrower: 'skill',
  related: 'skill',
  neededBy: 'role',
  heldBy: 'person',
  required: 'skill',
  optional: 'skill',
  similar: 'role',
  filledBy: 'person',
  holds: 'skill',
  fills: 'role',
  usedIn: 'role',
} as const satisfies Record<string, NodeKind>;
export type Branch = keyof typeof branchKinds;

// oxlint-disable-next-line typescript/no-unsafe-type-assertion
export const branches = Object.keys(branchKinds) as [Branch, ...Branch[]];

/** However large the taxonomy, each side of the graph shows this many nodes, and a branch that is opened shows twice as many. */
export const nodesPerSide = 14;

/** Shares out some places as evenly as their wishes allow. */
export function sharePlaces(wishes: readonly number[], places: number): number[] {
  const shares = wishes.map(() => 0);
  const smallestFirst = [...wishes.entries()].toSorted(([, a], [, b]) => a - b);
  let left = places;
  for (const [turn, [index, wish]] of smallestFirst.entries()) {
    shares[index] = Math.min(wish, Math.floor(left / (wishes.length - turn)));
    left -= shares[index];
  }
  return shares;
}

export const nodeKey = ({ kind, id }: { kind: NodeKind; id: number }) => `${kind}-${id}`;
