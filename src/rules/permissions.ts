/** What roles can hold. The module that owns a permission says which roles have it by default. */
export const grantablePermissions = [
  'ADD_SKILLS',
  'ADMIN_ONLY',
  'CREATE_CONTENT',
  'CREATE_GROUPS',
  'MANAGE_ASSIGNMENTS',
  'MANAGE_CAREER_GROWTH',
  'MANAGE_CONTENT',
  'MANAGE_GROUPS',
  'MANAGE_OUTBOX',
  'MANAGE_PEOPLE',
  'MANAGE_ROLES',
  'MANAGE_SETTINGS',
  'VIEW_AUDIT_LOG',
  'VIEW_JOB_ROLE_OPPORTUNITIES',
] as const;
export type GrantablePermission = (typeof grantablePermissions)[number];

/** `LEAD_TEAM` is never granted: it follows from having reports. */
export const permissions = [...grantablePermissions, 'LEAD_TEAM'] as const;
export type Permission = (typeof permissions)[number];

export type BuiltInRole =
  | 'member'
  | 'curator'
  | 'marketplace_admin'
  | 'admin'
  | 'org_admin'
  | 'super_admin';

/** A permission that starts with one role is also held by these. */
export const rolesAbove: Record<BuiltInRole, readonly BuiltInRole[]> = {
  member: [],
  curator: ['admin', 'org_admin', 'super_admin'],
  marketplace_admin: ['admin', 'org_admin', 'super_admin'],
  admin: ['org_admin', 'super_admin'],
  org_admin: ['super_admin'],
  super_admin: [],
};
