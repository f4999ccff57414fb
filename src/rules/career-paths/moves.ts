import { likenessOfTitles, overlap, type Experience, type GraphRole } from './role-graph.ts';
import { riseBetween, shareMinorGroup } from './seniority.ts';

export const linkKinds = ['recommended', 'ruledOut'] as const;
export type LinkKind = (typeof linkKinds)[number];

export const pathRules = {
  routes: 3,
  /** Roles between the start and the target. */
  stops: 3,
  /** Fewer people than this are never counted, or given as a reason. */
  smallestGroup: 5,
  /** A role that was held for less is taken for a corrected mistake. */
  shortestStayDays: 30,
  yearsOfMoves: 5,
  note: 500,
} as const;

/** What the organisation knows about a move, apart from skills. */
export interface KnownMove {
  fromId: number;
  toId: number;
  kind: LinkKind | null;
  /** How many have made it. Null if fewer than `smallestGroup` have. */
  people: number | null;
}

/** Where a move starts. Someone with no role has only their skills. */
export interface Place {
  role: GraphRole | undefined;
  experience: Experience;
}

export const isVouchedFor = (known: KnownMove | undefined) =>
  known !== undefined && (known.kind ? known.kind === 'recommended' : known.people !== null);

const likenesses = { title: 0.25, family: 0.08, iscoMinorGroup: 0.04 };

function likenessOfFamilies(a: GraphRole, b: GraphRole): number {
  if (a.family !== null && a.family === b.family) return likenesses.family;
  return shareMinorGroup(a, b) ? likenesses.iscoMinorGroup : 0;
}

/** How alike the work is, from 0 to 1: by skills, and a little by title and family. */
export function closeness({ role, experience }: Place, to: GraphRole): number {
  const shared = overlap(experience, to);
  if (!role) return shared;
  const kinship = likenessOfFamilies(role, to) + likenesses.title * likenessOfTitles(role, to);
  return shared + (1 - shared) * kinship;
}

const efforts = {
  anyMove: 0.8,
  extraRung: 2,
  otherTrack: 0.5,
  /** For each rung below the target, since a junior role asks less of a newcomer. */
  juniorFactor: 0.75,
  recommendedFactor: 0.25,
  madeFactor: 0.5,
};

export interface Move {
  from: Place;
  to: GraphRole;
  closeness: number;
  known: KnownMove | undefined;
}

/** It grows faster than the distance, so two modest moves can be easier than one leap. */
export function effortOf({ from: { role }, to, known, ...move }: Move, target: GraphRole): number {
  const strangeness = Math.log(Math.min(1, move.closeness + 0.02)) ** 2;
  const extraRungs = role ? Math.max(0, riseBetween(role, to) - 1) : 0;
  const changesTrack = role?.trackId && to.trackId && role.trackId !== to.trackId;
  const effort =
    efforts.anyMove +
    strangeness * efforts.juniorFactor ** Math.min(2, riseBetween(to, target)) +
    efforts.extraRung * extraRungs ** 2 +
    (changesTrack ? efforts.otherTrack : 0);

  const advised = known?.kind === 'recommended' ? efforts.recommendedFactor : 1;
  // From the whole factor for five people down to half of it for a hundred.
  const made = known?.people ? efforts.madeFactor / Math.log10(5 + Math.min(known.people, 95)) : 1;
  return effort * advised * made;
}
