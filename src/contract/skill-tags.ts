import { z } from 'zod';
import { openTo } from '#rules/standing.ts';
import { id, idParam, instant, named, nothing, pageOf, searching } from './common.ts';
import { cardSummary } from './content.ts';
import { endpoint } from './endpoint.ts';
import { level } from './skills.ts';

const taggedCard = z.object({
  card: cardSummary,
  author: named,
  /** Completing it takes a pass mark, or someone's approval. */
  isGraded: z.boolean(),
  /** Null while any of its skills is still to be confirmed. */
  confirmation: z.object({ by: named, at: instant }).nullable(),
  actions: z.array(z.enum(['confirm', 'withdraw'])),
});
export type TaggedCard = z.output<typeof taggedCard>;

const path = '/api/v1/cards/{id}/skill-confirmation';
const curating = { access: ['MANAGE_CONTENT'], feature: 'core' } as const;

export const getSkillTags = endpoint({
  name: 'getSkillTags',
  summary: 'Whether a curator has confirmed what a card teaches',
  method: 'GET',
  path,
  access: 'signed-in',
  feature: 'core',
  input: z.object({ id: idParam }),
  output: taggedCard.extend({
    /** Completing it now would give the caller verified levels in all its skills. */
    verifies: z.boolean(),
  }),
});

export const listSkillTags = endpoint({
  ...curating,
  name: 'listSkillTags',
  summary: 'Published content that is tagged with skills, the graded first',
  method: 'GET',
  path: '/api/v1/skill-confirmations',
  input: z.object({ ...searching, show: z.enum(['waiting', 'confirmed']).optional() }),
  output: pageOf(taggedCard),
});

export const confirmSkillTags = endpoint({
  ...curating,
  name: 'confirmSkillTags',
  summary: 'Confirm that a card teaches these skills, which must be exactly its present ones',
  method: 'PUT',
  path,
  standings: openTo.inOwnName,
  input: z.object({ id: idParam, skills: z.array(z.object({ id, level })).min(1).max(200) }),
  output: nothing,
});

export const withdrawSkillTags = endpoint({
  ...curating,
  name: 'withdrawSkillTagConfirmation',
  summary: 'Take back the confirmation of a card’s skills. What it gave is then not verified',
  method: 'DELETE',
  path,
  standings: openTo.inOwnName,
  input: z.object({ id: idParam }),
  output: nothing,
});
