import type { RouteStep, StepReason } from '#contract/career-paths.ts';
import { findHeldSkills, levelsIn } from '#modules/skills/api.ts';
import type { UserContext } from '#platform/context.ts';
import { found } from '#platform/problem.ts';
import { gapsAlong, reasonsFor, type Reason } from '#rules/career-paths/explain-route.ts';
import { findRoutes } from '#rules/career-paths/find-routes.ts';
import type { KnownMove } from '#rules/career-paths/moves.ts';
import type { RoleGraph } from '#rules/career-paths/role-graph.ts';
import type { Levels } from '#rules/match.ts';
import { describeStops, type DescribedStop } from './describe-stops.ts';
import { roleGraph } from './role-graph.ts';
import { knownMoves } from './role-links.ts';

const examplesShown = 3;

interface Setting {
  graph: RoleGraph;
  held: Levels;
  startId: number | null;
  known: (KnownMove & { note: string | null })[];
  stops: DescribedStop[];
}

export async function getCareerRoutes(ctx: UserContext, { roleId: targetId }: { roleId: number }) {
  const { jobRoleId: startId } = await ctx.db
    .selectFrom('people')
    .select('jobRoleId')
    .where('id', '=', ctx.actor.id)
    .executeTakeFirstOrThrow();
  const skills = await findHeldSkills(ctx, ctx.actor.id);
  const held = levelsIn(skills);
  const graph = await roleGraph(ctx);
  const known = await ctx.db.selectFrom(knownMoves.as('move')).selectAll().execute();

  const routes = findRoutes(graph, { fromId: startId, held, targetId, known });
  const ids = [targetId, ...(startId ? [startId] : []), ...routes.flat()];
  const stops = await describeStops(ctx, ids, held);
  found(stops.find(({ id }) => id === targetId));

  const direct = known.find(({ fromId, toId }) => fromId === startId && toId === targetId);
  return {
    startId,
    targetId,
    hasSkills: [...held.values()].some((level) => level > 0),
    stops,
    routes: routes.map((route) => ({
      steps: explainSteps({ graph, held, startId, known, stops }, route),
    })),
    obstacle: routes.length > 0 ? null : obstacleTo(graph, startId, targetId),
    ruledOut: direct?.kind === 'ruledOut' ? { note: direct.note ?? '' } : null,
  };
}

function obstacleTo(graph: RoleGraph, startId: number | null, targetId: number) {
  if (startId === targetId) return 'currentRole' as const;
  return graph.roles.has(targetId) ? ('ruledOut' as const) : ('inLibrary' as const);
}

function explainSteps({ graph, held, startId, known, stops }: Setting, route: number[]) {
  const needs = route.map((id) => stops.find((stop) => stop.id === id)?.requirements ?? []);
  const wantedIds = new Set(
    stops.find(({ id }) => id === route.at(-1))?.missingSkills.map(({ id }) => id),
  );
  const roles = route.map((id) => found(graph.roles.get(id)));
  const target = found(roles.at(-1));

  return gapsAlong(needs, held).map(({ missing, match, size }, index): RouteStep => {
    const [from, to] = [roles[index - 1] ?? graph.roles.get(startId ?? 0), found(roles[index])];
    const move = known.find(({ fromId, toId }) => fromId === from?.id && toId === to.id);
    const skillIds = missing.map(({ skillId }) => skillId);
    const preparesIds = to === target ? [] : skillIds.filter((id) => wantedIds.has(id));
    const reasons = reasonsFor({ from, to, target, known: move, held, preparesIds }).map((reason) =>
      inWords(reason, move?.note ?? '', needs[index] ?? []),
    );
    return { roleId: to.id, reasons, gap: { size, skillIds, match } };
  });
}

function inWords(reason: Reason, note: string, needs: DescribedStop['requirements']): StepReason {
  if (reason.kind === 'recommended') return { ...reason, note };
  if (!('skillIds' in reason)) return reason;
  const examples = reason.skillIds
    .slice(0, examplesShown)
    .flatMap((id) => needs.find(({ skillId }) => skillId === id)?.name ?? []);
  return { kind: reason.kind, count: reason.skillIds.length, examples };
}
