import { z } from 'zod';
import { taxonomyLimits as most, taxonomySources } from '#rules/taxonomy.ts';
import { id, idParam, named, nothing, pageOf, searching, text, title } from './common.ts';
import { endpoint } from './endpoint.ts';
import { level } from './skills.ts';

const shared = { access: ['MANAGE_CAREER_GROWTH'], feature: 'core' } as const;

const created = z.object({ id });
const version = z.coerce.number<number>().int().positive();
const ids = z.array(id).max(most.links).default([]);
const description = text(most.description).default('');
const alternativeLabels = z.array(title(most.name)).max(most.labels).default([]);
/** `own` is whatever came from no published taxonomy. */
const sourceFilter = z.enum(taxonomySources).exclude(['spreadsheet']).or(z.literal('own'));

const managedSkill = named.extend({
  source: z.string().nullable(),
  category: z.string().nullable(),
  isRetired: z.boolean(),
  mergedInto: named.nullable(),
  /** How many people hold it, and how many roles ask for it. */
  people: z.int(),
  roles: z.int(),
});
export type ManagedSkill = z.output<typeof managedSkill>;

export const listManagedSkills = endpoint({
  ...shared,
  name: 'listManagedSkills',
  summary: 'Skills with how much each is used, retired and merged ones included',
  method: 'GET',
  path: '/api/v1/taxonomy/skills',
  input: z.object({
    ...searching,
    /** `duplicate` is an active skill that has the name of another. */
    state: z.enum(['active', 'duplicate', 'retired', 'merged']).default('active'),
    source: sourceFilter.optional(),
    categoryId: idParam.optional(),
  }),
  output: pageOf(managedSkill),
});

export const getManagedSkill = endpoint({
  ...shared,
  name: 'getManagedSkill',
  summary: 'All that can be edited about a skill',
  method: 'GET',
  path: '/api/v1/taxonomy/skills/{id}',
  input: z.object({ id: idParam }),
  output: named.extend({
    version: z.int(),
    source: z.string().nullable(),
    description: z.string(),
    alternativeLabels: z.array(z.string()),
    categories: z.array(named),
    broader: z.array(named),
    related: z.array(named),
  }),
});

const skillFields = z.object({
  name: title(most.name),
  description,
  alternativeLabels,
  categoryIds: ids,
  broaderIds: ids,
  relatedIds: ids,
});
export type SkillFields = z.output<typeof skillFields>;

export const createSkill = endpoint({
  ...shared,
  name: 'createSkill',
  summary: 'Add a skill',
  method: 'POST',
  path: '/api/v1/taxonomy/skills',
  status: 201,
  input: skillFields,
  output: created,
});

export const updateSkill = endpoint({
  ...shared,
  name: 'updateSkill',
  summary: 'Change a skill, its synonyms, categories and relations. Later imports keep the change',
  method: 'PUT',
  path: '/api/v1/taxonomy/skills/{id}',
  input: skillFields.extend({ id: idParam, version }),
  output: nothing,
});

export const mergeSkill = endpoint({
  ...shared,
  name: 'mergeSkill',
  summary: 'Move all that names a skill to another, whose synonym it becomes. It cannot be undone',
  method: 'POST',
  path: '/api/v1/taxonomy/skills/{id}/merge',
  input: z.object({ id: idParam, intoId: id }),
  output: nothing,
});

export const retireSkill = endpoint({
  ...shared,
  name: 'retireSkill',
  summary: 'Stop offering a skill, and take it out of matches. Its evidence and tags stay',
  method: 'PUT',
  path: '/api/v1/taxonomy/skills/{id}/retirement',
  input: z.object({ id: idParam }),
  output: nothing,
});

export const restoreSkill = endpoint({
  ...retireSkill,
  name: 'restoreSkill',
  summary: 'Bring back a retired skill, with the requirements that it had',
  method: 'DELETE',
});

const managedCategory = named.extend({
  version: z.int(),
  parent: named.nullable(),
  skills: z.int(),
  categories: z.int(),
});
export type ManagedCategory = z.output<typeof managedCategory>;

export const listManagedCategories = endpoint({
  ...shared,
  name: 'listManagedCategories',
  summary: 'Skill categories, with how many skills and categories are directly in each',
  method: 'GET',
  path: '/api/v1/taxonomy/categories',
  input: z.object({ ...searching, parentId: idParam.optional() }),
  output: pageOf(managedCategory),
});

const categoryFields = z.object({ name: title(most.name), parentId: id.nullable().default(null) });
export type CategoryFields = z.output<typeof categoryFields>;

export const createCategory = endpoint({
  ...shared,
  name: 'createCategory',
  summary: 'Add a skill category',
  method: 'POST',
  path: '/api/v1/taxonomy/categories',
  status: 201,
  input: categoryFields,
  output: created,
});

export const updateCategory = endpoint({
  ...shared,
  name: 'updateCategory',
  summary: 'Rename or move a skill category',
  method: 'PUT',
  path: '/api/v1/taxonomy/categories/{id}',
  input: categoryFields.extend({ id: idParam, version }),
  output: nothing,
});

export const deleteCategory = endpoint({
  ...shared,
  name: 'deleteCategory',
  summary: 'Delete a skill category. What was in it moves to the category above',
  method: 'DELETE',
  path: '/api/v1/taxonomy/categories/{id}',
  input: z.object({ id: idParam }),
  output: nothing,
});

/** `version` is that of the whole list, since a change to it can renumber any level. */
const levelFields = z.object({ name: title(60), description: text(500).default(''), version });
const levelParam = z.coerce.number<number>().pipe(level);

export const addLevel = endpoint({
  ...shared,
  name: 'addLevel',
  summary: 'Add a proficiency level at this place. Those from there on move up, with their ratings',
  method: 'POST',
  path: '/api/v1/proficiency-levels',
  status: 201,
  input: levelFields.extend({ level }),
  output: nothing,
});

export const updateLevel = endpoint({
  ...shared,
  name: 'updateLevel',
  summary: 'Rename or describe a proficiency level',
  method: 'PUT',
  path: '/api/v1/proficiency-levels/{level}',
  input: levelFields.extend({ level: levelParam }),
  output: nothing,
});

export const removeLevel = endpoint({
  ...shared,
  name: 'removeLevel',
  summary: 'Remove a proficiency level, and move all that is at it to another',
  method: 'DELETE',
  path: '/api/v1/proficiency-levels/{level}',
  input: z.object({ level: levelParam, intoLevel: levelParam, version }),
  output: nothing,
});

const roleFilter = z.object({
  q: searching.q,
  state: z.enum(['adopted', 'library']).optional(),
  source: sourceFilter.optional(),
});
export type RoleFilter = z.output<typeof roleFilter>;

const managedRole = z.object({
  id,
  title: z.string(),
  family: z.string().nullable(),
  source: z.string().nullable(),
  isAdopted: z.boolean(),
  skills: z.int(),
  people: z.int(),
});
export type ManagedRole = z.output<typeof managedRole>;

export const listManagedRoles = endpoint({
  ...shared,
  name: 'listManagedRoles',
  summary: 'Job roles, those that are only in the library included',
  method: 'GET',
  path: '/api/v1/taxonomy/job-roles',
  input: roleFilter.extend(searching),
  output: pageOf(managedRole),
});

/** With no level, it means the middle one. */
export const requirement = z.object({
  id,
  isRequired: z.boolean().default(true),
  level: level.nullable().default(null),
});
export type Requirement = z.output<typeof requirement>;

export const getManagedRole = endpoint({
  ...shared,
  name: 'getManagedRole',
  summary: 'All that can be edited about a job role',
  method: 'GET',
  path: '/api/v1/taxonomy/job-roles/{id}',
  input: z.object({ id: idParam }),
  output: managedRole.pick({ id: true, title: true, family: true, source: true }).extend({
    version: z.int(),
    description: z.string(),
    alternativeLabels: z.array(z.string()),
    jobLevelId: id.nullable(),
    careerTrackId: id.nullable(),
    skills: z.array(requirement.extend({ name: z.string() })),
  }),
});

const roleFields = z.object({
  title: title(most.name),
  description,
  family: text(most.name).nullable().default(null),
  /** Each of these two stays as it is unless it is given. */
  jobLevelId: id.nullable().optional(),
  careerTrackId: id.nullable().optional(),
  alternativeLabels,
  skills: z
    .array(requirement)
    .max(most.links)
    .refine((skills) => new Set(skills.map((skill) => skill.id)).size === skills.length, 'repeated')
    .default([]),
});
export type RoleFields = z.output<typeof roleFields>;

export const createJobRole = endpoint({
  ...shared,
  name: 'createJobRole',
  summary: 'Add a job role, with the skills that it needs',
  method: 'POST',
  path: '/api/v1/taxonomy/job-roles',
  status: 201,
  input: roleFields,
  output: created,
});

export const updateJobRole = endpoint({
  ...shared,
  name: 'updateJobRole',
  summary: 'Change a job role and the skills that it needs. Later imports keep the change',
  method: 'PUT',
  path: '/api/v1/taxonomy/job-roles/{id}',
  input: roleFields.extend({ id: idParam, version }),
  output: nothing,
});

export const adoptJobRoles = endpoint({
  ...shared,
  name: 'adoptJobRoles',
  summary: 'Say that the organisation has these roles, or that they are only in its library',
  method: 'POST',
  path: '/api/v1/taxonomy/job-role-adoptions',
  input: z.object({
    isAdopted: z.boolean(),
    /** Their ids, or a filter of the list. */
    roles: z.union([z.array(id).min(1).max(10_000), roleFilter.strict()]),
  }),
  /** `held` counts those that stay, because someone has them as their role. */
  output: z.object({ changed: z.int(), held: z.int() }),
});
