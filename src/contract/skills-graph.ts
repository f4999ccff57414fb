import { z } from 'zod';
import { limits } from '#rules/limits.ts';
import { branches, nodeKinds } from '#rules/skills-graph.ts';
import { idParam, named, paging, text } from './common.ts';
import { endpoint } from './endpoint.ts';
import { level } from './skills.ts';

const node = named.extend({ kind: z.enum(nodeKinds) });
const describedNode = node.extend({ detail: z.string().nullable() });

const neighbour = node.extend({
  /** Of the link to the centre: the level that is held, or needed. */
  level: level.nullable(),
  /** For a role that is found by its skills: how many it has in common with the centre. */
  shared: z.int().nullable(),
});
export type Neighbour = z.output<typeof neighbour>;

const reading = { method: 'GET', access: 'signed-in', feature: 'skillsGraph' } as const;

export const getSkillsGraph = endpoint({
  ...reading,
  name: 'getSkillsGraph',
  summary:
    'What surrounds a person, skill or role. Other people and roles appear only to those who may see them',
  path: '/api/v1/skills-graph',
  input: z.object({
    kind: z.enum(nodeKinds).default('person'),
    /** Oneself, if it is left out. */
    id: idParam.optional(),
    /** Only this branch, a page at a time. */
    branch: z.enum(branches).optional(),
    page: paging.page,
  }),
  output: z.object({
    centre: describedNode,
    branches: z.array(
      z.object({ key: z.enum(branches), total: z.int(), nodes: z.array(neighbour) }),
    ),
    /** Between the neighbours, each written as `skill-12`. */
    links: z.array(z.tuple([z.string(), z.string()])),
    /** The published taxonomies that it draws on. */
    sources: z.array(z.string()),
  }),
});
export type SkillsGraph = z.output<typeof getSkillsGraph.output>;

export const findGraphNodes = endpoint({
  ...reading,
  name: 'findGraphNodes',
  summary: 'A few skills, roles and people of this name, to put in the centre of the graph',
  path: '/api/v1/skills-graph/nodes',
  input: z.object({ q: text(limits.searchText).default('') }),
  output: z.object({ items: z.array(describedNode) }),
});
