import type { Neighbour, SkillsGraph } from '#contract/skills-graph.ts';
import { nodeKey } from '#rules/skills-graph.ts';

export type Branch = SkillsGraph['branches'][number];

/** In rem, as are all heights here, so that the map grows with the reader's text. */
export const rowHeight = 2.5;

export interface Placed {
  key: string;
  node: Neighbour;
  side: 0 | 1;
  /** The middle of its row. */
  y: number;
}

interface Cluster {
  branch: Branch;
  /** The second half of a branch that fills both sides has no heading of its own. */
  hasHeading: boolean;
  nodes: Neighbour[];
}

function splitIntoSides(branches: Branch[]): Cluster[][] {
  const clusters = branches.map((branch) => ({ branch, hasHeading: true, nodes: branch.nodes }));
  const [only, ...others] = clusters;
  if (only && others.length === 0) {
    const half = Math.ceil(only.nodes.length / 2);
    const rest = only.nodes.slice(half);
    return [
      [{ ...only, nodes: only.nodes.slice(0, half) }],
      rest.length > 0 ? [{ ...only, hasHeading: false, nodes: rest }] : [],
    ];
  }
  const skills = clusters.filter(({ nodes }) => nodes[0]?.kind === 'skill');
  // With nothing for one side, the branches are shared between both.
  const first = skills.length % clusters.length === 0 ? clusters.slice(0, 1) : skills;
  return [first, clusters.filter((cluster) => !first.includes(cluster))];
}

const heightOf = (side: Cluster[]) =>
  side.reduce((sum, { nodes }) => sum + (nodes.length + 1) * rowHeight, 0);

/**
 * Stacks the neighbours in a column on each side of the centre, or in one below it. Every label has a row to itself,
 * so that none can overlap, and all positions are known without measuring.
 */
export function layOut(branches: Branch[], isWide: boolean) {
  const sides = isWide
    ? splitIntoSides(branches)
    : [branches.map((branch) => ({ branch, hasHeading: true, nodes: branch.nodes }))];
  const height = Math.max(4 * rowHeight, ...sides.map(heightOf));

  const columns = sides.map((clusters, index) => {
    let top = isWide ? (height - heightOf(clusters)) / 2 : 0;
    return clusters.map((cluster) => {
      const nodes = cluster.nodes.map((node, row): Placed => {
        const y = top + (row + 1.5) * rowHeight;
        return { key: nodeKey(node), node, side: index === 0 ? 0 : 1, y };
      });
      top += (nodes.length + 1) * rowHeight;
      return { ...cluster, nodes };
    });
  });
  return { height, columns, placed: columns.flat().flatMap(({ nodes }) => nodes) };
}

// The paths below are drawn in the space between the columns, which is 100 wide.

export function spoke({ side, y }: Placed, height: number, isWide: boolean): string {
  if (!isWide) return `M20 0V${y - 1}Q20 ${y} 100 ${y}`;
  const [end, bend] = side === 0 ? [0, 28] : [100, 72];
  return `M50 ${height / 2}C${bend} ${height / 2} ${bend} ${y} ${end} ${y}`;
}

export function crossLink(from: Placed, to: Placed, isWide: boolean): string {
  const edge = ({ side }: Placed) => (isWide ? side * 100 : 100);
  const bend = from.side === to.side ? Math.abs(edge(from) - (isWide ? 16 : 60)) : 50;
  return `M${edge(from)} ${from.y}C${bend} ${from.y} ${bend} ${to.y} ${edge(to)} ${to.y}`;
}

/** The keys of all that a node is linked to, besides the centre. */
export const linkedTo = (links: SkillsGraph['links'], key: string) =>
  links.flatMap(([a, b]) => (a === key ? b : b === key ? a : []));
