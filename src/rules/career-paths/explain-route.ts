import { computeMatch, type Levels, type Requirement } from '../match.ts';
import type { KnownMove } from './moves.ts';
import { experienceIn, sharedSkillIds, type GraphRole } from './role-graph.ts';
import { riseBetween } from './seniority.ts';

export const gapSizes = ['none', 'small', 'medium', 'large'] as const;
export type GapSize = (typeof gapSizes)[number];

/** The skills that a role cannot do without, where they are not held at the level needed. */
export function missingFor<R extends Requirement>(requirements: readonly R[], levels: Levels): R[] {
  const required = requirements.filter(({ isRequired }) => isRequired);
  return (required.length > 0 ? required : requirements).filter(
    ({ skillId, level }) => (levels.get(skillId) ?? 0) < level,
  );
}

/**
 * The gap of each step of a route, for someone who closes those before it. `match` is their match with the role as they
 * set out for it, and gives the size.
 */
export function gapsAlong<R extends Requirement>(steps: readonly (readonly R[])[], held: Levels) {
  const levels = new Map(held);
  return steps.map((requirements) => {
    const missing = missingFor(requirements, levels);
    const match = computeMatch(requirements, levels);
    for (const { skillId, level } of missing) levels.set(skillId, level);
    return { missing, match, size: sizeOf(missing.length, match?.exactScore ?? 0) };
  });
}

function sizeOf(missing: number, score: number): GapSize {
  if (missing === 0) return 'none';
  if (score > 70) return 'small';
  return score > 40 ? 'medium' : 'large';
}

/** Those that name skills: shared with the role before, held already, and built towards the target. */
export const skillReasons = ['sharedSkills', 'ownSkills', 'prepares'] as const;
export const plainReasons = [
  'newField',
  'promotion',
  'sameLevel',
  'stepDown',
  'usuallySenior',
  'sameTrack',
  'otherTrack',
  'sameFamily',
  'targetFamily',
] as const;

export type Reason =
  | { kind: 'recommended' }
  | { kind: 'moves'; people: number }
  | { kind: (typeof skillReasons)[number]; skillIds: number[] }
  | { kind: (typeof plainReasons)[number] };

interface Step {
  from: GraphRole | undefined;
  to: GraphRole;
  target: GraphRole;
  known: KnownMove | undefined;
  held: Levels;
  /** The target's missing skills that this stop would raise. */
  preparesIds: number[];
}

/** Why a step is on a route, the strongest reason first. */
export function reasonsFor({ from, to, target, known, held, preparesIds }: Step): Reason[] {
  const reasons: Reason[] = [];
  if (known?.kind === 'recommended') reasons.push({ kind: 'recommended' });
  if (known?.people) reasons.push({ kind: 'moves', people: known.people });

  const sharedIds = from ? sharedSkillIds(experienceIn(from), to) : [];
  const ownIds = to.skillIds.filter((id) => held.get(id));
  if (sharedIds.length > 0) reasons.push({ kind: 'sharedSkills', skillIds: sharedIds });
  if (ownIds.some((id) => !sharedIds.includes(id)))
    reasons.push({ kind: 'ownSkills', skillIds: ownIds });
  if (preparesIds.length > 0) reasons.push({ kind: 'prepares', skillIds: preparesIds });

  const rank = from && rankReason(from, to);
  if (rank) reasons.push({ kind: rank });
  if (from?.trackId && to.trackId)
    reasons.push({ kind: from.trackId === to.trackId ? 'sameTrack' : 'otherTrack' });
  if (to.family && to.family === from?.family) reasons.push({ kind: 'sameFamily' });
  else if (to.family && to.family === target.family && to !== target)
    reasons.push({ kind: 'targetFamily' });
  if (sharedIds.length + ownIds.length === 0 && to.skillIds.length > 0)
    reasons.push({ kind: 'newField' });
  return reasons;
}

/** A level is named only where the organisation has set both. An estimate is mentioned only if it is clear. */
function rankReason(from: GraphRole, to: GraphRole) {
  const rise = riseBetween(from, to);
  if (from.level === null || to.level === null) return rise >= 0.75 ? 'usuallySenior' : undefined;
  if (rise === 0) return 'sameLevel';
  return rise > 0 ? 'promotion' : 'stepDown';
}
