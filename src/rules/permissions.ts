/** What roles can hold. The module that owns a permission says which roles have it by default. */
export const grantablePermissions = [
  'ADD_SKILLS',
  'ADMIN_ONLY',
  'CAN_BE_A_MENTOR',
  'CAN_EDIT_CAREER_PREFERENCES',
  'CREATE_COMMENT',
  'CREATE_CONTENT',
  'OFFER_CERTIFICATES',
  'CREATE_GROUPS',
  'CREATE_CHANNELS',
  'CREATE_PROJECTS',
  'EDIT_LANDING_PAGE',
  'ENABLE_UNIFIED_NAVIGATION',
  'IMPERSONATE',
  'MANAGE_ANALYTICS',
  'MANAGE_ASSIGNMENTS',
  'MANAGE_BILLING',
  'MANAGE_CAREER_GROWTH',
  'MANAGE_CONTENT',
  'MANAGE_COURSE_SOURCES',
  'MANAGE_EXTENSIONS',
  'MANAGE_INTEGRATIONS',
  'MANAGE_GROUP_ANALYTICS',
  'MANAGE_GROUPS',
  'MANAGE_MEDIA',
  'MANAGE_ORGANISATIONS',
  'MANAGE_OUTBOX',
  'MANAGE_PEOPLE',
  'MANAGE_PRIVACY',
  'MANAGE_RECORDS',
  'MANAGE_ROLES',
  'MANAGE_SETTINGS',
  'MANAGE_SIGN_IN',
  'MANAGE_TM_PROJECTS',
  'MANAGE_TOKENS',
  'SHOW_SKILLS_DIRECTORY',
  'VIEW_AUDIT_LOG',
  'VIEW_JOB_ROLE_OPPORTUNITIES',
  'VIEW_JOB_VACANCY_OPPORTUNITIES',
  'VIEW_MENTORSHIP_OPPORTUNITIES',
  'VIEW_PROJECT_OPPORTUNITIES',
] as const;
export type GrantablePermission = (typeof grantablePermissions)[number];

/**
 * What a role that is limited to a unit holds in place of these. They have names of their own, so that an
 * endpoint which was not written to keep within the unit refuses them.
 */
export const unitPermissions = {
  MANAGE_PEOPLE: 'MANAGE_UNIT_PEOPLE',
  MANAGE_ASSIGNMENTS: 'MANAGE_UNIT_ASSIGNMENTS',
  MANAGE_ANALYTICS: 'MANAGE_UNIT_ANALYTICS',
} as const;

/** `LEAD_TEAM` is never granted: it follows from having reports. */
export const permissions = [
  ...grantablePermissions,
  ...Object.values(unitPermissions),
  'LEAD_TEAM',
] as const;
export type Permission = (typeof permissions)[number];

export type RolePermission = Exclude<Permission, 'LEAD_TEAM'>;

export function withinUnit(permission: GrantablePermission): RolePermission {
  if (permission === 'MANAGE_ANALYTICS') return unitPermissions[permission];
  const isLimited = permission === 'MANAGE_PEOPLE' || permission === 'MANAGE_ASSIGNMENTS';
  return isLimited ? unitPermissions[permission] : permission;
}

/** The reverse of `withinUnit`. */
export function everywhere(permission: RolePermission): GrantablePermission {
  if (permission === 'MANAGE_UNIT_ANALYTICS') return 'MANAGE_ANALYTICS';
  if (permission === 'MANAGE_UNIT_PEOPLE') return 'MANAGE_PEOPLE';
  return permission === 'MANAGE_UNIT_ASSIGNMENTS' ? 'MANAGE_ASSIGNMENTS' : permission;
}

export type BuiltInRole =
  | 'member'
  | 'curator'
  | 'marketplace_admin'
  | 'auditor'
  | 'admin'
  | 'org_admin'
  | 'super_admin';

/** A permission that starts with one role is also held by these. */
export const rolesAbove: Record<BuiltInRole, readonly BuiltInRole[]> = {
  member: [],
  curator: ['admin', 'org_admin', 'super_admin'],
  marketplace_admin: ['admin', 'org_admin', 'super_admin'],
  auditor: ['org_admin', 'super_admin'],
  admin: ['org_admin', 'super_admin'],
  org_admin: ['super_admin'],
  super_admin: [],
};
