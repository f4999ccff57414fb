import {
  closeness,
  effortOf,
  isVouchedFor,
  pathRules,
  type KnownMove,
  type Place,
} from './moves.ts';
import { experienceIn, type GraphRole, type RoleGraph } from './role-graph.ts';
import { isProfession, riseBetween, shareMinorGroup } from './seniority.ts';

/** Roles tried as stops, from each shortlist. */
const shortlisted = 25;

const closenesses = {
  /** Below this, a move needs someone to vouch for it. */
  likely: 0.12,
  /** The same field of work. */
  near: 0.27,
  /** At one level, two names for one stop. */
  twins: 0.5,
};

/** How much nearer to the target a move must bring someone, in closeness. Each rung climbed counts too. */
const progress = { least: 0.025, sideways: 0.15, perRung: 0.03 };

const rungs = { sameLevel: 0.5, leastUp: 0.25, mostUp: 2.25, mostDown: 0.25, wayIn: 1.25 };

const detours = {
  /** A title with words that neither end has is often a niche, such as a medical goods shop manager on the way from shop to sales. */
  strayWord: 0.4,
  /** Whoever can be promoted to the target's level could usually try for the target. */
  atTargetLevel: 1,
};

export interface Stop extends Place {
  toTarget: number;
  /** How far it is below the target. */
  rungsLeft: number;
  /** The fewest vouched moves that lead from here to the target, or infinity. */
  vouchedDistance: number;
  /** By one vouched move, or as the level below it in its own family. */
  leadsToTarget: boolean;
}
type RoleStop = Stop & { role: GraphRole };

export interface Way {
  to: RoleStop;
  closeness: number;
  effort: number;
  isVouched: boolean;
}

export const areTwins = (a: Place, b: GraphRole) =>
  a.role === b ||
  (a.role !== undefined &&
    Math.abs(riseBetween(a.role, b)) < rungs.sameLevel &&
    closeness(a, b) >= closenesses.twins);

const nearness = ({ toTarget, rungsLeft }: Stop) =>
  toTarget - progress.perRung * Math.max(0, rungsLeft);

function vouchedDistances(known: readonly KnownMove[], targetId: number) {
  const arriving = Map.groupBy(known.filter(isVouchedFor), ({ toId }) => toId);
  const distances = new Map([[targetId, 0]]);
  for (const [id, distance] of distances)
    for (const { fromId } of arriving.get(id) ?? [])
      if (distance <= pathRules.stops && !distances.has(fromId))
        distances.set(fromId, distance + 1);
  return distances;
}

/** Roles no more senior than the target that are near it, the start or both, and those that vouched moves lead through. */
function shortlist(graph: RoleGraph, start: Place, end: RoleStop, vouchedIds: Set<number>) {
  const scored = [...graph.roles.values()]
    .filter((role) => role !== end.role && role !== start.role && riseBetween(role, end.role) >= 0)
    .map((role) => ({ role, near: closeness(start, role), far: closeness(end, role) }));
  const best = (scoreOf: (one: (typeof scored)[number]) => number) =>
    scored
      .map((one) => ({ role: one.role, score: scoreOf(one) }))
      .filter(({ score }) => score > 0)
      .toSorted((a, b) => b.score - a.score)
      .slice(0, shortlisted)
      .map(({ role }) => role);

  return new Set([
    ...best(({ near, far }) => near * far),
    ...best(({ near, far }) => near * far ** 0.25),
    ...best(({ near, far }) => far * (near + 0.02) ** 0.25),
    ...best(({ role, far }) => (riseBetween(role, end.role) >= 1 ? far : 0)),
    ...best(({ role, near, far }) => (vouchedIds.has(role.id) ? 1 + near + far : 0)),
  ]);
}

const isEarly = (stop: Stop, origin: Stop) =>
  stop.rungsLeft < rungs.leastUp && origin.rungsLeft >= 0.75;

/** Whether a stop that nobody vouches for is one that an adviser might suggest. */
function isPlausibleStop(from: Stop, way: Way, origin: Stop): boolean {
  const { to } = way;
  const isFirst = from === origin;
  const rise = from.role ? riseBetween(from.role, to.role) : 0;
  const isInField = to.toTarget >= closenesses.near;
  if (rise < -rungs.mostDown) return false;
  if (to.toTarget - from.toTarget < closenesses.near && areTwins(from, to.role)) return false;
  if (to.rungsLeft < rungs.sameLevel && !isInField) return false;
  if (isEarly(to, origin) && to.toTarget < closenesses.twins) return false;

  if (from.role && rise < rungs.leastUp) {
    if (to.toTarget < from.toTarget + progress.sideways) return false;
    // Changing field is for the start of a climb.
    if (!isFirst && to.rungsLeft > 0 && way.closeness < closenesses.near) return false;
  }
  // A junior role in the target's field, or on its ladder, is a way in, even for a stranger to it.
  const isOnLadder = to.leadsToTarget && rise >= rungs.leastUp;
  const isWayIn = isFirst && (isInField || isOnLadder) && rise <= rungs.wayIn && to.rungsLeft >= 1;
  return isWayIn || way.closeness >= closenesses.likely;
}

/** Nobody qualifies as a pharmacist in order to become a nurse, however many skills the two share. */
const isOtherProfession = (role: GraphRole, start: GraphRole | undefined, target: GraphRole) =>
  isProfession(role) &&
  isProfession(target) &&
  !shareMinorGroup(role, target) &&
  !(start && shareMinorGroup(role, start));

function detourOf(to: RoleStop, origin: Stop, target: GraphRole): number {
  const strayWords = [...to.role.words.keys()].filter(
    (word) => !target.words.has(word) && !origin.role?.words.has(word),
  );
  return strayWords.length * detours.strayWord + (isEarly(to, origin) ? detours.atTargetLevel : 0);
}

/** The moves that a route may take, from the start and from each role that could be a stop. They never lead in a circle. */
export function findWays(
  graph: RoleGraph,
  start: Place,
  target: GraphRole,
  known: readonly KnownMove[],
) {
  const byPair = new Map(known.map((move) => [`${move.fromId} ${move.toId}`, move]));
  const distances = vouchedDistances(known, target.id);
  function stopAt(role: GraphRole): RoleStop {
    const place = { role, experience: experienceIn(role) };
    const rungsLeft = riseBetween(role, target);
    const isRung =
      role.level !== null &&
      target.level !== null &&
      role.family !== null &&
      role.family === target.family;
    return {
      ...place,
      toTarget: closeness(place, target),
      rungsLeft,
      leadsToTarget: distances.get(role.id) === 1 || (isRung && rungsLeft > 0 && rungsLeft <= 1),
      vouchedDistance: distances.get(role.id) ?? Infinity,
    };
  }

  // One's own skills make moves easier, but progress is judged from one's role, as it is for any stop.
  const origin: Stop = start.role
    ? { ...stopAt(start.role), experience: start.experience }
    : {
        ...start,
        toTarget: closeness(start, target),
        rungsLeft: 0,
        vouchedDistance: Infinity,
        leadsToTarget: false,
      };
  const end = stopAt(target);
  const firstMoves = known.filter((move) => move.fromId === start.role?.id && isVouchedFor(move));
  const vouchedIds = new Set([...distances.keys(), ...firstMoves.map(({ toId }) => toId)]);
  const stops = [...shortlist(graph, start, end, vouchedIds)].map(stopAt);

  function weigh(from: Stop, to: RoleStop): Way | undefined {
    const said = byPair.get(`${from.role?.id} ${to.role.id}`);
    if (said?.kind === 'ruledOut') return undefined;
    const move = { from, to: to.role, closeness: closeness(from, to.role), known: said };
    return {
      to,
      closeness: move.closeness,
      isVouched: isVouchedFor(said),
      effort: effortOf(move, target),
    };
  }
  const direct = weigh(origin, end);

  function wayBetween(from: Stop, to: RoleStop): Way | undefined {
    const isNearer = to === end || nearness(to) >= nearness(from) + progress.least;
    if (!isNearer && to.vouchedDistance >= from.vouchedDistance) return undefined;
    // Once on a vouched way, a route stays on one.
    if (from !== origin && to.vouchedDistance > from.vouchedDistance) return undefined;
    const way = weigh(from, to);
    if (!way || way.isVouched) return way;

    // A stop is worth making only if no move by way of it is as hard as the direct one.
    if (!isNearer || way.effort >= (direct?.effort ?? Infinity)) return undefined;
    if (from.role && riseBetween(from.role, to.role) > rungs.mostUp) return undefined;
    if (to === end)
      return from.leadsToTarget || way.closeness >= closenesses.likely ? way : undefined;
    if (isOtherProfession(to.role, origin.role, target)) return undefined;
    if (!isPlausibleStop(from, way, origin)) return undefined;
    return { ...way, effort: way.effort + detourOf(to, origin, target) };
  }

  const waysFrom = (from: Stop) =>
    (from === origin ? stops : [...stops, end]).flatMap((to) => wayBetween(from, to) ?? []);
  const onward = new Map([origin, ...stops].map((from) => [from, waysFrom(from)]));
  return { origin, direct, onward };
}
