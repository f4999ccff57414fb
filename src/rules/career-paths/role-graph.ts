import type { Levels } from '../match.ts';
import { estimateSeniority, isWordOfRank, type Standing } from './seniority.ts';

export interface RoleFacts {
  id: number;
  title: string;
  family: string | null;
  trackId: number | null;
  level: number | null;
  iscoGroup: number | null;
  /** These three lists are in step. */
  skillIds: readonly number[];
  levels: readonly number[];
  areRequired: readonly boolean[];
}

export interface GraphRole extends RoleFacts, Standing {
  /** How much each skill says about the role. */
  weights: readonly number[];
  totalWeight: number;
  /** The words of its title, each with a weight by its rarity. Their squares add up to 1. */
  words: ReadonlyMap<string, number>;
}

export interface RoleGraph {
  roles: ReadonlyMap<number, GraphRole>;
  rarity: ReadonlyMap<number, number>;
}

/** What someone brings to a move. */
export interface Experience {
  skills: ReadonlyMap<number, { level: number; weight: number }>;
  totalWeight: number;
}

const stemLength = 7;

/** Cut short, so that electrician meets electrical. Words of rank say nothing about the field. */
const stemsOf = (title: string) => [
  ...new Set(
    (title.toLowerCase().match(/\p{L}{2,}/gu) ?? [])
      .filter((word) => !isWordOfRank(word))
      .map((word) => word.slice(0, stemLength)),
  ),
];

function rarityIn<Item>(lists: readonly (readonly Item[])[]): Map<Item, number> {
  const uses = new Map<Item, number>();
  for (const list of lists) for (const item of list) uses.set(item, (uses.get(item) ?? 0) + 1);
  return new Map([...uses].map(([item, count]) => [item, Math.log(1 + lists.length / count)]));
}

/** A skill that most roles need is weak evidence that two of them are alike, so each counts by its rarity. */
export function buildRoleGraph(facts: readonly RoleFacts[]): RoleGraph {
  const rarity = rarityIn(facts.map(({ skillIds }) => skillIds));
  const wordRarity = rarityIn(facts.map(({ title }) => stemsOf(title)));

  const roles = facts.map((role): GraphRole => {
    const required = role.areRequired.filter(Boolean).length;
    const optional = role.skillIds.length - required;
    // However many there are, optional skills weigh no more in all than the required ones.
    const optionalWeight = Math.min(0.5, required / optional || 1);
    const weights = role.skillIds.map(
      (id, index) => (rarity.get(id) ?? 0) * (role.areRequired[index] ? 1 : optionalWeight),
    );
    const totalWeight = weights.reduce((sum, weight) => sum + weight, 0);
    const stems = stemsOf(role.title);
    const length = Math.hypot(...stems.map((stem) => wordRarity.get(stem) ?? 0));
    const words = new Map(stems.map((stem) => [stem, (wordRarity.get(stem) ?? 0) / length]));
    const standing = estimateSeniority(role.title, role.iscoGroup);
    return { ...role, ...standing, weights, totalWeight, words };
  });
  return { roles: new Map(roles.map((role) => [role.id, role])), rarity };
}

export const experienceIn = (role: GraphRole): Experience => ({
  totalWeight: role.totalWeight,
  skills: new Map(
    role.skillIds.map((id, index) => [
      id,
      { level: role.levels[index] ?? 0, weight: role.weights[index] ?? 0 },
    ]),
  ),
});

/** A person's own skills add to those of their role, and having many never makes a role seem further away. */
export function experienceOf(graph: RoleGraph, role: GraphRole | undefined, held: Levels) {
  const skills = new Map(role && experienceIn(role).skills);
  let ownWeight = 0;
  for (const [id, level] of held) {
    const weight = graph.rarity.get(id);
    if (!weight || level === 0) continue;
    skills.set(id, { weight, level: Math.max(level, skills.get(id)?.level ?? 0) });
    ownWeight += weight;
  }
  return { skills, totalWeight: role?.totalWeight || ownWeight } satisfies Experience;
}

/** From 0, for nothing in common, to 1. */
export function overlap({ skills, totalWeight }: Experience, role: GraphRole): number {
  let shared = 0;
  for (let index = 0; index < role.skillIds.length; index += 1) {
    const brought = skills.get(role.skillIds[index] ?? 0);
    if (!brought) continue;
    const credit = Math.min(1, brought.level / (role.levels[index] ?? 1));
    shared += Math.min(brought.weight, role.weights[index] ?? 0) * credit;
  }
  const size = Math.sqrt(totalWeight * role.totalWeight);
  return shared === 0 ? 0 : Math.min(1, shared / size);
}

/** The skills of a role that someone brings at some level, the most telling first. */
export const sharedSkillIds = ({ skills }: Experience, role: GraphRole) =>
  role.skillIds
    .map((id, index) => ({
      id,
      weight: Math.min(skills.get(id)?.weight ?? 0, role.weights[index] ?? 0),
    }))
    .filter(({ weight }) => weight > 0)
    .toSorted((a, b) => b.weight - a.weight)
    .map(({ id }) => id);

/** From 0, for no word in common, to 1. */
export function likenessOfTitles(a: GraphRole, b: GraphRole): number {
  let likeness = 0;
  for (const [word, weight] of a.words) likeness += weight * (b.words.get(word) ?? 0);
  return likeness;
}
