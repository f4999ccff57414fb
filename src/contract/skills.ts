import { z } from 'zod';
import { evidenceSources } from '#rules/skill-level.ts';
import { openTo } from '#rules/standing.ts';
import { idParam, instant, named, nothing, pageOf, searching } from './common.ts';
import { endpoint } from './endpoint.ts';

/** A level's place in the organisation's list, counted from 1. */
export const level = z.int().min(1).max(100);

export const evidence = z.object({
  source: z.enum(evidenceSources),
  level,
  /** What it came from, such as the content that was completed. */
  origin: named.nullable(),
  isVerified: z.boolean(),
  recordedAt: instant,
  expiresAt: instant.nullable(),
  /** A manager's rating overrules what came before it, and whatever is not verified. */
  status: z.enum(['counts', 'expired', 'overruled']),
  /** How many peers' ratings it is the average of. */
  peerCount: z.int().optional(),
  /** It is `declared`, but by the organisation's spreadsheet and not by the person. */
  isImported: z.boolean().optional(),
});
export type SkillEvidence = z.output<typeof evidence>;

export const listLevels = endpoint({
  name: 'listLevels',
  summary: 'The organisation’s proficiency levels, lowest first',
  method: 'GET',
  path: '/api/v1/proficiency-levels',
  access: 'signed-in',
  feature: 'core',
  standings: openTo.anyProxy,
  input: nothing,
  output: z.object({
    items: z.array(
      z.object({ level, name: z.string(), description: z.string(), version: z.int() }),
    ),
  }),
});

export const listSkills = endpoint({
  name: 'listSkills',
  summary: 'Find skills by name or alternative label, best match first',
  method: 'GET',
  path: '/api/v1/skills',
  access: 'signed-in',
  feature: 'core',
  input: z.object(searching),
  output: pageOf(named.extend({ description: z.string(), category: z.string().nullable() })),
});

export const getSkill = endpoint({
  name: 'getSkill',
  summary:
    'One skill, with its labels, its place in the hierarchy and its related skills. A merged one leads to its successor',
  method: 'GET',
  path: '/api/v1/skills/{id}',
  access: 'signed-in',
  feature: 'core',
  standings: openTo.anyProxy,
  input: z.object({ id: idParam }),
  output: named.extend({
    description: z.string(),
    source: z.string().nullable(),
    isRetired: z.boolean(),
    alternativeLabels: z.array(z.string()),
    /** From the broadest category down. */
    categoryPath: z.array(z.string()),
    broader: z.array(named),
    narrower: z.array(named),
    related: z.array(named),
  }),
});

export const listMySkills = endpoint({
  name: 'listMySkills',
  summary: 'One’s own skills, with the evidence for each level',
  method: 'GET',
  path: '/api/v1/me/skills',
  access: 'signed-in',
  feature: 'core',
  input: z.object({ ...searching, sort: z.enum(['recent', 'name']).default('recent') }),
  output: pageOf(
    named.extend({
      level: z.int(),
      isVerified: z.boolean(),
      isRetired: z.boolean(),
      declaredLevel: level.nullable(),
      source: z.string().nullable(),
      evidence: z.array(evidence),
    }),
  ),
});

export const declareSkill = endpoint({
  name: 'declareSkill',
  summary: 'Say at what level one has a skill',
  method: 'PUT',
  path: '/api/v1/me/skills/{skillId}',
  access: ['ADD_SKILLS'],
  feature: 'core',
  input: z.object({ skillId: idParam, level }),
  output: nothing,
});

export const undeclareSkill = endpoint({
  name: 'undeclareSkill',
  summary: 'Take back one’s own declaration. Other evidence stays',
  method: 'DELETE',
  path: '/api/v1/me/skills/{skillId}',
  access: ['ADD_SKILLS'],
  feature: 'core',
  input: z.object({ skillId: idParam }),
  output: nothing,
});
