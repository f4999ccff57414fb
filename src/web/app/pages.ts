import type { ComponentType } from 'react';
import { listMyAssignments, listTeamAssignments } from '#contract/assignments.ts';
import { listAuditEntries } from '#contract/audit.ts';
import { createCard } from '#contract/content.ts';
import { createGroup, listGroups } from '#contract/groups.ts';
import { listJobRoles } from '#contract/matching.ts';
import { listOutbox } from '#contract/notifications.ts';
import { listSettings } from '#contract/org.ts';
import { listPeople } from '#contract/people.ts';
import { getTaxonomy } from '#contract/taxonomy.ts';
import { paths } from '#rules/paths.ts';
import type { Guard } from '#web/lib/session.ts';

export interface PageEntry {
  path: string;
  /** `public` pages need no sign-in and have no shell. The rest need a sign-in, and the guard if there is one. */
  guard?: Guard | 'public';
  load: () => Promise<{ default: ComponentType }>;
}

const teamAssignments = () => import('#web/features/assignments/TeamAssignmentsPage.tsx');
const cardEditor = () => import('#web/features/content/CardEditorPage.tsx');
const library = () => import('#web/features/content/LibraryPage.tsx');
const groups = () => import('#web/features/groups/GroupsPage.tsx');
const group = () => import('#web/features/groups/GroupPage.tsx');
const groupEditor = () => import('#web/features/groups/GroupEditorPage.tsx');
const myLearning = () => import('./pages/MyLearningPage.tsx');

/** Every page. The router, the navigation's guards and the page tour all read this list. */
export const pages: PageEntry[] = [
  {
    path: '/welcome',
    guard: 'public',
    load: () => import('#web/features/welcome/WelcomePage.tsx'),
  },
  {
    path: paths.signIn,
    guard: 'public',
    load: () => import('#web/features/identity/SignInPage.tsx'),
  },
  {
    path: '/set-password',
    guard: 'public',
    load: () => import('#web/features/identity/SetPasswordPage.tsx'),
  },

  {
    path: paths.unsubscribe,
    guard: 'public',
    load: () => import('#web/features/notifications/UnsubscribePage.tsx'),
  },

  { path: '/', load: () => import('./pages/HomePage.tsx') },
  { path: paths.myLearning, load: myLearning },
  { path: '/learning/in-progress', load: myLearning },
  { path: '/learning/completed', load: myLearning },
  { path: paths.library, load: library },
  { path: `${paths.library}/mine`, load: library },
  { path: paths.newCard, guard: createCard, load: cardEditor },
  { path: '/insights/:id', load: () => import('./pages/CardPage.tsx') },
  { path: '/insights/:id/edit', load: cardEditor },
  { path: paths.mySkills, load: () => import('#web/features/skills/MySkillsPage.tsx') },
  {
    path: paths.roles,
    guard: listJobRoles,
    load: () => import('#web/features/career/RolesPage.tsx'),
  },
  {
    path: '/career/detail/job-role/:id',
    guard: listJobRoles,
    load: () => import('#web/features/career/RolePage.tsx'),
  },
  {
    path: paths.team,
    guard: { ...listMyAssignments, access: ['LEAD_TEAM'] },
    load: teamAssignments,
  },
  { path: paths.account, load: () => import('#web/features/identity/AccountPage.tsx') },
  {
    path: paths.notificationSettings,
    load: () => import('#web/features/notifications/PreferencesPage.tsx'),
  },
  {
    path: paths.notifications,
    load: () => import('#web/features/notifications/NotificationsPage.tsx'),
  },
  {
    path: paths.assignments,
    guard: listTeamAssignments,
    load: () => import('./pages/AssignmentsRedirect.tsx'),
  },

  ...['', '/mine', '/admin'].map((tab) => ({
    path: paths.groups + tab,
    guard: listGroups,
    load: groups,
  })),
  { path: paths.newGroup, guard: createGroup, load: groupEditor },
  { path: '/teams/:slug/edit', guard: listGroups, load: groupEditor },
  ...['', '/posts/:postId', '/content', '/members', '/members/pending', '/manage-post'].map(
    (tab) => ({ path: `/teams/:slug${tab}`, guard: listGroups, load: group }),
  ),

  {
    path: paths.admin,
    guard: { access: ['ADMIN_ONLY'], feature: 'core' },
    load: () => import('./pages/AdminPage.tsx'),
  },
  {
    path: paths.people,
    guard: listPeople,
    load: () => import('#web/features/people/PeoplePage.tsx'),
  },
  {
    path: paths.peopleImports,
    guard: listPeople,
    load: () => import('#web/features/people-import/ImportsPage.tsx'),
  },
  {
    path: `${paths.peopleImports}/:id`,
    guard: listPeople,
    load: () => import('#web/features/people-import/ImportPage.tsx'),
  },
  {
    path: paths.units,
    guard: listPeople,
    load: () => import('#web/features/people/UnitsPage.tsx'),
  },
  {
    path: paths.outbox,
    guard: listOutbox,
    load: () => import('#web/features/notifications/OutboxPage.tsx'),
  },
  {
    path: paths.taxonomy,
    guard: getTaxonomy,
    load: () => import('#web/features/taxonomy/TaxonomyPage.tsx'),
  },
  {
    path: paths.allAssignments,
    guard: { ...listMyAssignments, access: ['MANAGE_ASSIGNMENTS'] },
    load: teamAssignments,
  },
  {
    path: paths.settings,
    guard: listSettings,
    load: () => import('#web/features/settings/SettingsPage.tsx'),
  },
  {
    path: paths.auditLog,
    guard: listAuditEntries,
    load: () => import('#web/features/audit/AuditLogPage.tsx'),
  },
];

export const redirects: Record<string, string> = {
  '/log_in': paths.signIn,
  '/home': '/',
  '/learning': paths.myLearning,
  '/me': paths.mySkills,
  '/career': paths.roles,
  '/manager-dashboard': paths.team,
  '/settings': paths.account,
  '/teams': paths.groups,
  '/team/*': '/teams/*',
  '/teams/:slug/posts': '/teams/:slug',
  '/teams/:slug/edit/:section/*': '/teams/:slug/edit',
};

export function guardOf(path: string): Guard | undefined {
  const guard = pages.find((page) => page.path === path)?.guard;
  return guard === 'public' ? undefined : guard;
}
