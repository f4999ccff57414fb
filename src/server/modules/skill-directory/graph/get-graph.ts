import { sql } from 'kysely';
import type { CheckedInput } from '#contract/endpoint.ts';
import type * as contract from '#contract/skills-graph.ts';
import { currentLevels } from '#modules/skills/api.ts';
import type { Context, UserContext } from '#platform/context.ts';
import { isAnyOf } from '#platform/db/sql.ts';
import { invalidField } from '#platform/problem.ts';
import { branchKinds, nodesPerSide, sharePlaces, type NodeKind } from '#rules/skills-graph.ts';
import { findBranches } from './branches.ts';
import { findCentre, findVisibleKinds } from './nodes.ts';

type Branches = contract.SkillsGraph['branches'];
type Nodes = { kind: NodeKind; id: number }[];

const idsOf = (nodes: Nodes, kind: NodeKind) =>
  nodes.flatMap((node) => (node.kind === kind ? node.id : []));

/** Skills have one side of the map, and roles and people share the other. */
function trimToFit(all: Branches): Branches {
  const sides = Map.groupBy(all, ({ key }) => branchKinds[key] === 'skill');
  return [...sides.values()].flatMap((side) => {
    const wishes = side.map(({ nodes }) => nodes.length);
    const places = sharePlaces(wishes, nodesPerSide);
    return side.map((branch, index) => ({
      ...branch,
      nodes: branch.nodes.slice(0, places[index]),
    }));
  });
}

async function findLinks(ctx: Context, nodes: Nodes) {
  const toSkills = isAnyOf('skillId', idsOf(nodes, 'skill'));
  const levels = currentLevels(
    ctx,
    sql`${toSkills} and ${isAnyOf('personId', idsOf(nodes, 'person'))}`,
  );
  const { rows } = await sql<{ start: string; skillId: number }>`
    select 'skill-' || related_id as start, skill_id from related_skills
    where ${toSkills} and ${isAnyOf('relatedId', idsOf(nodes, 'skill'))} and related_id < skill_id
    union all select 'role-' || role_id, skill_id from job_role_skills where ${toSkills} and ${isAnyOf('roleId', idsOf(nodes, 'role'))}
    union all select 'person-' || person_id, skill_id from ${levels} held
    order by 1, 2
  `.execute(ctx.db);
  return rows.map(({ start, skillId }): [string, string] => [start, `skill-${skillId}`]);
}

async function findSources({ db }: Context, nodes: Nodes) {
  const { rows } = await sql<{ source: string | null }>`
    select source from skills where ${isAnyOf('id', idsOf(nodes, 'skill'))}
    union select source from job_roles where ${isAnyOf('id', idsOf(nodes, 'role'))}
  `.execute(db);
  return rows.flatMap(({ source }) => source ?? []);
}

export async function getSkillsGraph(
  ctx: UserContext,
  { kind, id, branch: opened, page }: CheckedInput<typeof contract.getSkillsGraph>,
) {
  if (id === undefined && kind !== 'person') throw invalidField('id', 'required');
  const isVisible = await findVisibleKinds(ctx);
  const centre = await findCentre(ctx, kind, id ?? ctx.actor.id, isVisible[kind]);
  const paging = opened
    ? { page, pageSize: 2 * nodesPerSide }
    : { page: 1, pageSize: nodesPerSide };

  const read: Branches = [];
  for (const [key, readPage] of await findBranches(ctx, kind, centre.id)) {
    if (!isVisible[branchKinds[key]] || (opened ?? key) !== key) continue;
    const { items, total } = await readPage(paging);
    const nodes = items.map((item) => ({
      level: null,
      shared: null,
      ...item,
      kind: branchKinds[key],
    }));
    if (total > 0) read.push({ key, total, nodes });
  }

  const branches = opened ? read : trimToFit(read);
  const shown = branches.flatMap(({ nodes }) => nodes);
  return {
    centre,
    branches,
    links: await findLinks(ctx, shown),
    sources: await findSources(ctx, [centre, ...shown]),
  };
}
