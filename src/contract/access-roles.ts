import { z } from 'zod';
import { grantablePermissions } from '#rules/permissions.ts';
import { openTo } from '#rules/standing.ts';
import { colleague, id, named, nothing, pageOf, searching, text, title } from './common.ts';
import { endpoint } from './endpoint.ts';

const administrators = { access: ['MANAGE_ROLES'], feature: 'core' } as const;
const granting = { ...administrators, standings: openTo.inPerson } as const;

const key = z.string().max(100);
const permissions = z.array(z.enum(grantablePermissions)).max(200);

/** A built-in role has no name of its own, because each reader has it in their language. */
export const roleName = z.object({ key: z.string(), name: z.string().nullable() });
export type RoleName = z.output<typeof roleName>;

/** `unit` limits the role to the people in that unit and under it. */
export const roleSummary = roleName.extend({ description: z.string(), unit: named.nullable() });

const accessRole = roleSummary.extend({
  permissions,
  /** What a built-in role starts with. */
  defaults: permissions.nullable(),
  holdersCount: z.int(),
  /** Whether the caller holds all that it does. */
  canChange: z.boolean(),
  version: z.int(),
});

export const listAccessRoles = endpoint({
  ...administrators,
  name: 'listAccessRoles',
  summary: 'The built-in and custom access roles, with their permissions',
  method: 'GET',
  path: '/api/v1/access-roles',
  input: nothing,
  output: z.object({ items: z.array(accessRole) }),
});

export const listRoleHolders = endpoint({
  ...administrators,
  name: 'listRoleHolders',
  summary: 'The people who hold a role, without those who have left',
  method: 'GET',
  path: '/api/v1/access-roles/{key}/holders',
  input: z.object({ key, ...searching }),
  output: pageOf(colleague),
});

export const createAccessRole = endpoint({
  ...granting,
  name: 'createAccessRole',
  summary: 'Add a custom role, from permissions that one holds',
  method: 'POST',
  path: '/api/v1/access-roles',
  status: 201,
  input: z.object({
    name: title(100),
    description: text(300).default(''),
    unitId: id.nullable().default(null),
    permissions,
  }),
  output: accessRole,
});

export const updateAccessRole = endpoint({
  ...granting,
  name: 'updateAccessRole',
  summary: 'Replace a role’s permissions. Only a custom role takes a name, description or unit',
  method: 'PATCH',
  path: '/api/v1/access-roles/{key}',
  input: z.object({
    key,
    name: title(100).optional(),
    description: text(300).optional(),
    unitId: id.nullish(),
    permissions,
    version: z.int32(),
  }),
  output: accessRole,
});

export const deleteAccessRole = endpoint({
  ...granting,
  name: 'deleteAccessRole',
  summary: 'Delete a custom role, and take it from those who hold it',
  method: 'DELETE',
  path: '/api/v1/access-roles/{key}',
  input: z.object({ key }),
  output: nothing,
});
