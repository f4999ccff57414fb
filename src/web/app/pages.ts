import { listAssignments, listMyAssignments, listTeamAssignments } from '#contract/assignments.ts';
import { listAuditEntries } from '#contract/audit.ts';
import { createCard, updateCard } from '#contract/authoring.ts';
import { getCareerSummary } from '#contract/career.ts';
import { listCourseSources } from '#contract/course-sources.ts';
import { getTeamMember, getTeamSummary } from '#contract/dashboard.ts';
import { createGroup, listGroups } from '#contract/groups.ts';
import { listHomePages } from '#contract/home-pages.ts';
import { listDevices } from '#contract/identity.ts';
import { listLanguages } from '#contract/languages.ts';
import { listCards } from '#contract/learning.ts';
import { listStreams } from '#contract/live.ts';
import { saveLibraryFile } from '#contract/media-library.ts';
import { listModerationCases } from '#contract/moderation.ts';
import { listOutbox } from '#contract/notifications.ts';
import { listFailedJobs } from '#contract/operations.ts';
import { listOrganisations } from '#contract/organisations.ts';
import { decideCredential } from '#contract/passports.ts';
import { createPeopleImport } from '#contract/people-import.ts';
import { listRegistrations } from '#contract/registration.ts';
import { getSkillMatrix } from '#contract/skill-assessments.ts';
import { listSkillTags } from '#contract/skill-tags.ts';
import { paths } from '#rules/paths.ts';
import { openTo } from '#rules/standing.ts';
import { analyticsPages, analyticsRedirects } from '#web/features/analytics/pages.ts';
import { apiDocsPages } from '#web/features/api-docs/pages.ts';
import { billingPages } from '#web/features/billing/pages.ts';
import { careerPathPages } from '#web/features/career-paths/pages.ts';
import { careerPages, careerRedirects } from '#web/features/career/pages.ts';
import { certificatePages } from '#web/features/certificates/pages.ts';
import { channelPages } from '#web/features/channels/pages.ts';
import { compliancePages } from '#web/features/compliance/pages.ts';
import { extensionPages } from '#web/features/extensions/pages.ts';
import { feedPages } from '#web/features/feed/pages.ts';
import { historyImportPages } from '#web/features/history-import/pages.ts';
import { identityPages, identityRedirects } from '#web/features/identity/pages.ts';
import { integrationPages } from '#web/features/integrations/pages.ts';
import { languagePages } from '#web/features/languages/pages.ts';
import { leaderboardPages } from '#web/features/leaderboard/pages.ts';
import { mentorshipPages } from '#web/features/mentorship/pages.ts';
import { directoryPages } from '#web/features/people/pages.ts';
import { planPages } from '#web/features/plans/pages.ts';
import { privacyPages } from '#web/features/privacy/pages.ts';
import { projectPages } from '#web/features/projects/pages.ts';
import { provisioningPages } from '#web/features/provisioning/pages.ts';
import { recordPages } from '#web/features/records/pages.ts';
import { reportPages } from '#web/features/reports/pages.ts';
import { searchPages } from '#web/features/search/pages.ts';
import { settingsPages } from '#web/features/settings/pages.ts';
import {
  skillAssessmentPages,
  skillAssessmentRedirects,
} from '#web/features/skill-assessment/pages.ts';
import { skillDirectoryPages } from '#web/features/skill-directory/pages.ts';
import { ownSkillPages } from '#web/features/skills/pages.ts';
import { socialPages } from '#web/features/social/pages.ts';
import { sourcingPages } from '#web/features/sourcing/pages.ts';
import { ssoPages } from '#web/features/sso/pages.ts';
import { taxonomyPages } from '#web/features/taxonomy/pages.ts';
import { vacancyPages } from '#web/features/vacancies/pages.ts';
import type { PageEntry } from '#web/lib/page-entry.ts';
import type { Guard } from '#web/lib/session.ts';

const ownLearning: Guard = { ...listMyAssignments, feature: 'core' };

const teamAssignments = () => import('#web/features/assignments/TeamAssignmentsPage.tsx');
const allAssignments: Guard = {
  ...listMyAssignments,
  standings: openTo.usual,
  access: ['MANAGE_ASSIGNMENTS', 'MANAGE_UNIT_ASSIGNMENTS'],
};

const assignments = () => import('#web/features/assignments/AssignmentsPage.tsx');
const assignment = () => import('#web/features/assignments/AssignmentPage.tsx');
const cardEditor = () => import('./pages/CardEditorPage.tsx');
const newCard = () => import('#web/features/content/NewCardPage.tsx');
const card = () => import('./pages/CardPage.tsx');
const player = () => import('./pages/PlayerPage.tsx');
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
  ...identityPages,
  ...certificatePages,
  {
    path: paths.unsubscribe,
    guard: 'public',
    load: () => import('#web/features/notifications/UnsubscribePage.tsx'),
  },

  { path: '/', guard: ownLearning, load: () => import('./home/HomePage.tsx') },
  {
    path: paths.feed('my-assignments'),
    guard: { ...listMyAssignments, standings: openTo.usual },
    load: () => import('./home/AssignedFeedPage.tsx'),
  },
  ...[paths.homePages, `${paths.homePages}/:layoutId`].map((path) => ({
    path,
    guard: listHomePages,
    load: () => import('./home/ConfigureHomePage.tsx'),
  })),
  ...[
    paths.myLearning,
    '/learning/in-progress',
    paths.myShares,
    paths.bookmarks,
    paths.myClasses,
    '/learning/completed',
    paths.myCertificates,
    paths.transcript,
  ].map((path) => ({
    path,
    guard: ownLearning,
    load: myLearning,
  })),
  { path: paths.library, guard: listCards, load: library },
  { path: `${paths.library}/:filter`, guard: listCards, load: library },
  ...[paths.newCard, '/pathways/new', '/journeys/new'].map((path) => ({
    path,
    guard: createCard,
    load: newCard,
  })),
  {
    path: paths.streams,
    guard: listStreams,
    load: () => import('./pages/StreamsPage.tsx'),
  },
  { path: paths.newStream, guard: { ...createCard, feature: 'liveStreams' }, load: newCard },
  { path: '/video_streams/:id', guard: listCards, load: () => import('./pages/StreamPage.tsx') },
  { path: '/insights/:id', guard: listCards, load: card },
  { path: '/insights/:id/edit', guard: updateCard, load: cardEditor },
  {
    path: '/insights/:id/quiz/results',
    guard: updateCard,
    load: () => import('#web/features/quizzes/results/QuizResultsPage.tsx'),
  },
  {
    path: paths.scormImport,
    guard: createCard,
    load: () => import('#web/features/scorm/importing/ImportPage.tsx'),
  },
  {
    path: '/insights/:id/scorm/results',
    guard: updateCard,
    load: () => import('#web/features/scorm/results/ResultsPage.tsx'),
  },
  {
    path: '/insights/:id/scorm/play',
    load: () => import('#web/features/scorm/ScormWindowPage.tsx'),
  },
  {
    path: '/insights/:id/project/viewSubmissions',
    load: () => import('#web/features/submissions/SubmissionsPage.tsx'),
  },
  {
    path: '/insights/:id/evaluation',
    guard: updateCard,
    load: () => import('#web/features/gates/EvaluationPage.tsx'),
  },
  { path: paths.releases, load: () => import('#web/features/approvals/ReleasesPage.tsx') },
  { path: paths.approvals, load: () => import('#web/features/approvals/ApprovalsPage.tsx') },
  { path: '/insights/:id/vilt/view', load: () => import('#web/features/classes/ClassesPage.tsx') },
  {
    path: '/insights/:id/vilt/registeredusers',
    load: () => import('#web/features/classes/roster/RosterPage.tsx'),
  },
  { path: '/pathways/:id/edit/:tab', guard: updateCard, load: cardEditor },
  { path: '/journeys/:id/edit/:tab', guard: updateCard, load: cardEditor },
  ...['/pathways', '/journey'].flatMap((start) => [
    { path: `${start}/:id/cards/:cardId`, guard: listCards, load: player },
    { path: `${start}/:id/:mode?`, guard: listCards, load: card },
  ]),
  { path: '/one-player/:id', guard: listCards, load: player },
  { path: '/curriculum-player/:id', guard: listCards, load: player },
  {
    path: '/mobile-insights/:id',
    guard: 'public',
    load: () => import('./pages/PublicCardPage.tsx'),
  },
  ...ownSkillPages,
  { path: '/me/:page/*', load: () => import('./pages/OwnProfilePage.tsx') },
  ...skillDirectoryPages,
  {
    path: paths.credentialReviews,
    guard: { access: decideCredential.access, feature: 'core' },
    load: () => import('#web/features/approvals/CredentialsPage.tsx'),
  },
  { path: paths.career, guard: getCareerSummary, load: () => import('./pages/CareerHomePage.tsx') },
  ...careerPages,
  ...careerPathPages,
  ...projectPages,
  ...vacancyPages,
  ...sourcingPages,
  { path: paths.dashboard, guard: getTeamSummary, load: () => import('./pages/DashboardPage.tsx') },
  {
    path: paths.teamDue,
    guard: getTeamSummary,
    load: () => import('#web/features/dashboard/DuePage.tsx'),
  },
  {
    path: paths.teamCertificates,
    guard: getTeamSummary,
    load: () => import('#web/features/dashboard/CertificatesPage.tsx'),
  },
  {
    path: paths.teamApprovals,
    guard: getTeamSummary,
    load: () => import('#web/features/approvals/TeamApprovalsPage.tsx'),
  },
  {
    path: `${paths.teamMember(':personId')}/*`,
    guard: getTeamMember,
    load: () => import('./pages/TeamMemberPage.tsx'),
  },
  {
    path: paths.team,
    guard: { ...listTeamAssignments, access: ['LEAD_TEAM'] },
    load: teamAssignments,
  },
  { path: paths.account, load: () => import('#web/features/account/AccountPage.tsx') },
  {
    path: paths.security,
    guard: listDevices,
    load: () => import('#web/features/account/SecurityPage.tsx'),
  },
  {
    path: paths.integrations,
    guard: listDevices,
    load: () => import('./pages/IntegrationsPage.tsx'),
  },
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
  { path: paths.givenAssignments(), guard: listAssignments, load: assignments },
  { path: paths.givenAssignment(':id'), guard: listAssignments, load: assignment },

  ...['', '/mine', '/admin'].map((tab) => ({
    path: paths.groups + tab,
    guard: listGroups,
    load: groups,
  })),
  { path: paths.newGroup, guard: createGroup, load: groupEditor },
  { path: '/teams/:slug/edit', guard: listGroups, load: groupEditor },
  ...[
    '',
    '/posts/:postId',
    '/content',
    '/channels',
    '/members',
    '/members/pending',
    '/manage-post',
  ].map((tab) => ({ path: `/teams/:slug${tab}`, guard: listGroups, load: group })),

  {
    path: paths.admin,
    guard: { access: ['ADMIN_ONLY'], feature: 'core' },
    load: () => import('./pages/AdminPage.tsx'),
  },

  {
    path: paths.peopleImports,
    guard: createPeopleImport,
    load: () => import('#web/features/people-import/ImportsPage.tsx'),
  },
  {
    path: `${paths.peopleImports}/:id`,
    guard: createPeopleImport,
    load: () => import('#web/features/people-import/ImportPage.tsx'),
  },

  ...directoryPages,
  ...recordPages,
  ...skillAssessmentPages,
  {
    path: paths.teamSkills,
    guard: getSkillMatrix,
    load: () => import('#web/features/dashboard/SkillMatrixPage.tsx'),
  },
  {
    path: paths.skillTags,
    guard: listSkillTags,
    load: () => import('#web/features/content/SkillTagsPage.tsx'),
  },
  ...compliancePages,
  ...historyImportPages,
  ...mentorshipPages,
  ...planPages,
  ...channelPages,
  ...socialPages,
  ...reportPages,
  {
    path: paths.moderation,
    guard: listModerationCases,
    load: () => import('./pages/ModerationPage.tsx'),
  },
  ...searchPages,
  ...leaderboardPages,
  ...billingPages,
  ...feedPages,
  ...extensionPages,
  ...ssoPages,
  ...provisioningPages,
  ...integrationPages,
  ...apiDocsPages,
  {
    path: paths.outbox,
    guard: listOutbox,
    load: () => import('#web/features/notifications/OutboxPage.tsx'),
  },
  {
    path: paths.failedJobs,
    guard: listFailedJobs,
    load: () => import('#web/features/operations/FailedJobsPage.tsx'),
  },
  {
    path: paths.courseSources,
    guard: listCourseSources,
    load: () => import('#web/features/course-sources/SourcesPage.tsx'),
  },
  ...taxonomyPages,
  { path: paths.allAssignments, guard: allAssignments, load: assignments },
  { path: paths.givenAssignments(true), guard: allAssignments, load: assignments },
  { path: paths.givenAssignment(':id', true), guard: allAssignments, load: assignment },
  {
    path: paths.mediaHub,
    guard: saveLibraryFile,
    load: () => import('#web/features/media/MediaHubPage.tsx'),
  },
  ...settingsPages,
  { path: paths.languages, guard: listLanguages, load: () => import('./pages/LanguagesPage.tsx') },
  ...languagePages,
  ...privacyPages,
  ...analyticsPages,
  {
    path: paths.invitations,
    guard: listRegistrations,
    load: () => import('#web/features/invitations/InvitationsPage.tsx'),
  },
  {
    path: paths.organisations,
    guard: listOrganisations,
    load: () => import('#web/features/organisations/OrganisationsPage.tsx'),
  },
  {
    path: paths.auditLog,
    guard: listAuditEntries,
    load: () => import('#web/features/audit/AuditLogPage.tsx'),
  },

  { path: '/:handle/*', load: () => import('./pages/ProfilePage.tsx') },
];

export const redirects: Record<string, string> = {
  ...identityRedirects,
  ...careerRedirects,
  ...analyticsRedirects,
  ...skillAssessmentRedirects,
  '/feed': '/',
  '/me/learning/in-progress': '/learning/in-progress',
  '/me/learning/completed': '/learning/completed',
  '/me/learning/:filter?': paths.myLearning,
  '/learning': paths.myLearning,
  '/pathways/:id/edit': '/pathways/:id/edit/content',
  '/pathways/:id/play': '/curriculum-player/:id',
  '/journey/:id/edit': '/journeys/:id/edit/content',
  '/journey/:id/play': '/curriculum-player/:id',
  '/journeys/:id/*': '/journey/:id/*',
  '/me': paths.me,
  '/manager-dashboard/learning': paths.team,
  '/manager-dashboard/:section/*': paths.dashboard,
  '/settings': paths.account,
  '/channels': paths.channels(),
  '/teams': paths.groups,
  '/team/:slug/*': '/teams/:slug/*',
  '/teams/:slug/posts': '/teams/:slug',
  '/teams/:slug/edit/:section/*': '/teams/:slug/edit',

  // Unknown tabs. The router ranks each of these below the pages that it also matches.
  '/teams/:slug/*': '/teams/:slug',
  '/learning/:tab': paths.myLearning,
  '/career/:tab/*': paths.career,
  '/feed/:name/*': '/feed/:name',
};

export function guardOf(path: string): Guard | undefined {
  const guard = pages.find((page) => page.path === path)?.guard;
  return guard === 'public' ? undefined : guard;
}
