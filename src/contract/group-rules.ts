import { z } from 'zod';
import { limits } from '#rules/limits.ts';
import { colleague, day, id, idParam, named, requiredText, text } from './common.ts';
import { endpoint } from './endpoint.ts';

/** Fields whose values are things with ids. `unit` includes the units under it, and `above` is a manager at any height. */
export const idFields = ['unit', 'location', 'jobRole', 'manager', 'above'] as const;

const isNegated = z.boolean().default(false);
/** Compared without regard to case. */
const values = z.array(requiredText(2000)).min(1).max(200);

const condition = z.discriminatedUnion('field', [
  z.object({ field: z.enum(idFields), isNegated, ids: z.array(id).min(1).max(200) }),
  z.object({ field: z.literal('jobTitle'), isNegated, values }),
  z.object({ field: z.literal('custom'), isNegated, customFieldId: id, values }),
  z
    .object({
      field: z.literal('hireDate'),
      isNegated,
      from: day.nullable().default(null),
      to: day.nullable().default(null),
    })
    .refine(({ from, to }) => from !== null || to !== null, 'required')
    .refine(({ from, to }) => !from || !to || from <= to, 'datesReversed'),
  z.object({ field: z.literal('recentHire'), isNegated, days: z.int().min(1).max(36_500) }),
]);
export type Condition = z.output<typeof condition>;

/** With no conditions, it is everyone. It never includes someone who has left. */
export const groupRule = z.object({
  match: z.enum(['all', 'any']).default('all'),
  conditions: z.array(condition).max(limits.conditionsPerRule),
});
export type GroupRule = z.output<typeof groupRule>;

/** The present names of the ids in a rule. */
export const ruleNames = z.array(named.extend({ field: z.enum(idFields) }));

const administrators = { access: ['MANAGE_GROUPS'], feature: 'groups' } as const;

export const previewGroupRule = endpoint({
  ...administrators,
  name: 'previewGroupRule',
  summary:
    'Whom a rule matches and, for a group that exists, who would join and leave. Changes nothing',
  method: 'POST',
  path: '/api/v1/group-rules/preview',
  input: z.object({ rule: groupRule, groupId: id.optional(), isMandatory: z.boolean().optional() }),
  output: z.object({
    count: z.int(),
    joining: z.int(),
    leaving: z.int(),
    sample: z.array(colleague),
  }),
});

export const listRuleOptions = endpoint({
  ...administrators,
  name: 'listRuleOptions',
  summary:
    'What a condition can name. `customField` lists the fields themselves, and texts have no id',
  method: 'GET',
  path: '/api/v1/group-rules/options',
  input: z.object({
    field: z.enum([...idFields, 'jobTitle', 'custom', 'customField']),
    customFieldId: idParam.optional(),
    q: text(500).default(''),
  }),
  output: z.object({
    items: z.array(
      z.object({ id: id.nullable(), name: z.string(), detail: z.string().nullable() }),
    ),
  }),
});
