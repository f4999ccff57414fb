import type { Levels } from '../match.ts';
import { pathRules, type KnownMove } from './moves.ts';
import { experienceOf, type RoleGraph } from './role-graph.ts';
import { areTwins, findWays, type Stop, type Way } from './ways.ts';

export interface Journey {
  fromId: number | null;
  held: Levels;
  targetId: number;
  known: readonly KnownMove[];
}

/** A route with stops that nobody vouches for may take this many times the effort of the easiest such route. */
const longestDetour = 1.35;
/** And this much more than the easiest of all, so that a far-fetched route is not put beside an obvious one. */
const mostExtraEffort = 4;

interface Route {
  ways: Way[];
  effort: number;
}

/**
 * Up to three routes, easiest first, each as the ids of the roles after the start. The last is the target.
 * There is none if the target is the start, is not in the graph, or can be reached only by a move that is ruled out.
 */
export function findRoutes(graph: RoleGraph, journey: Journey): number[][] {
  const target = graph.roles.get(journey.targetId);
  if (!target || journey.fromId === target.id) return [];
  const role = journey.fromId === null ? undefined : graph.roles.get(journey.fromId);
  const start = { role, experience: experienceOf(graph, role, journey.held) };
  const { origin, direct, onward } = findWays(graph, start, target, journey.known);

  const routes: Route[] = direct ? [{ ways: [direct], effort: direct.effort }] : [];
  function extend(from: Stop, { ways, effort }: Route): void {
    for (const way of onward.get(from) ?? []) {
      const hasArrived = way.to.role === target;
      if (!hasArrived && ways.length === pathRules.stops) continue;
      const longer = { ways: [...ways, way], effort: effort + way.effort };
      if (hasArrived) routes.push(longer);
      else extend(way.to, longer);
    }
  }
  extend(origin, { ways: [], effort: 0 });
  return choose(routes).map(({ ways }) => ways.map(({ to }) => to.role.id));
}

const stopsOf = ({ ways }: Route) => ways.slice(0, -1).map(({ to }) => to);

/** Each has a stop that is unlike any of the other's, so neither is the other with a stop added or renamed. */
function areDistinct(a: Route, b: Route): boolean {
  const hasOwn = (one: Route, other: Route) =>
    stopsOf(one).some((stop) => !stopsOf(other).some(({ role }) => areTwins(stop, role)));
  return a.ways.length === 1 || b.ways.length === 1 || (hasOwn(a, b) && hasOwn(b, a));
}

function choose(routes: Route[]): Route[] {
  const sorted = routes.toSorted((a, b) => a.effort - b.effort);
  const easiest = sorted.find(
    ({ ways }) => ways.length > 1 && ways.every(({ isVouched }) => !isVouched),
  );
  const limit = Math.min(
    (easiest?.effort ?? Infinity) * longestDetour,
    (sorted[0]?.effort ?? 0) + mostExtraEffort,
  );
  const chosen: Route[] = [];
  for (const route of sorted) {
    const { ways, effort } = route;
    if (effort > limit && ways.length > 1 && !ways.every((way) => way.isVouched)) continue;
    // A third route through the same stop is a variation, and no choice.
    const isWorn = (stop: Stop) =>
      chosen.filter((other) => stopsOf(other).some((theirs) => theirs === stop)).length > 1;
    if (stopsOf(route).some(isWorn) || !chosen.every((other) => areDistinct(route, other)))
      continue;
    if (chosen.push(route) === pathRules.routes) break;
  }
  return chosen;
}
