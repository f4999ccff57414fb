import type { GrantablePermission } from './permissions.ts';

export const permissionAreas = ['everyday', 'learning', 'people', 'organisation'] as const;

/** Where each permission is listed, in order. */
export const areaOf: Record<GrantablePermission, (typeof permissionAreas)[number]> = {
  CREATE_CONTENT: 'everyday',
  CREATE_COMMENT: 'everyday',
  ADD_SKILLS: 'everyday',
  SHOW_SKILLS_DIRECTORY: 'everyday',
  CREATE_GROUPS: 'everyday',
  CREATE_CHANNELS: 'everyday',
  VIEW_JOB_ROLE_OPPORTUNITIES: 'everyday',
  VIEW_JOB_VACANCY_OPPORTUNITIES: 'everyday',
  VIEW_PROJECT_OPPORTUNITIES: 'everyday',
  CREATE_PROJECTS: 'everyday',
  VIEW_MENTORSHIP_OPPORTUNITIES: 'everyday',
  CAN_BE_A_MENTOR: 'everyday',
  CAN_EDIT_CAREER_PREFERENCES: 'everyday',
  ENABLE_UNIFIED_NAVIGATION: 'everyday',
  MANAGE_CONTENT: 'learning',
  MANAGE_MEDIA: 'learning',
  OFFER_CERTIFICATES: 'learning',
  MANAGE_ASSIGNMENTS: 'learning',
  MANAGE_CAREER_GROWTH: 'learning',
  MANAGE_TM_PROJECTS: 'learning',
  ADMIN_ONLY: 'people',
  MANAGE_PEOPLE: 'people',
  MANAGE_GROUPS: 'people',
  IMPERSONATE: 'people',
  MANAGE_RECORDS: 'people',
  MANAGE_ANALYTICS: 'people',
  MANAGE_GROUP_ANALYTICS: 'people',
  MANAGE_BILLING: 'organisation',
  MANAGE_COURSE_SOURCES: 'organisation',
  MANAGE_INTEGRATIONS: 'organisation',
  EDIT_LANDING_PAGE: 'organisation',
  MANAGE_ROLES: 'organisation',
  MANAGE_SETTINGS: 'organisation',
  MANAGE_SIGN_IN: 'organisation',
  MANAGE_TOKENS: 'organisation',
  MANAGE_EXTENSIONS: 'organisation',
  MANAGE_OUTBOX: 'organisation',
  MANAGE_PRIVACY: 'organisation',
  VIEW_AUDIT_LOG: 'organisation',
  MANAGE_ORGANISATIONS: 'organisation',
};

const withinUnit = new Set([
  'ADMIN_ONLY',
  'MANAGE_PEOPLE',
  'MANAGE_ASSIGNMENTS',
  'MANAGE_ANALYTICS',
]);

/** Member is everyone, whoever signs up included, so it holds nothing that governs people or the organisation. */
export function mayHold(
  role: { key: string | undefined; isLimited: boolean },
  permission: GrantablePermission,
): boolean {
  if (permission === 'MANAGE_ORGANISATIONS') return role.key === 'super_admin';
  // An extension acts as whoever opens it, so this permission is as good as all the others.
  if (permission === 'MANAGE_EXTENSIONS')
    return role.key === 'org_admin' || role.key === 'super_admin';
  if (role.key === 'member') return ['everyday', 'learning'].includes(areaOf[permission]);
  return !role.isLimited || withinUnit.has(permission);
}
