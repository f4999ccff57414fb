import { startActing } from '#contract/accounts.ts';
import { getAnalytics } from '#contract/analytics.ts';
import { listMyAssignments, listTeamAssignments } from '#contract/assignments.ts';
import { listAuditEntries } from '#contract/audit.ts';
import { getOwnSubscription, listPayments } from '#contract/billing.ts';
import { listRoleMoves, listSkillsToGrow } from '#contract/career-paths.ts';
import { findVacancies, getCareerPreferences } from '#contract/career.ts';
import { listAllCertificates } from '#contract/certificates.ts';
import { listChannels } from '#contract/channels.ts';
import { getComplianceSummary } from '#contract/compliance.ts';
import { listCourseSources } from '#contract/course-sources.ts';
import { getOwnFields } from '#contract/custom-fields.ts';
import { getTeamGrid } from '#contract/dashboard.ts';
import { urlOf } from '#contract/endpoint.ts';
import { listExtensions } from '#contract/extensions.ts';
import { getDiscover, getLibraryIndex } from '#contract/feed.ts';
import { listGroups } from '#contract/groups.ts';
import { listHistoryImports } from '#contract/history-import.ts';
import { listHomePages } from '#contract/home-pages.ts';
import { getMe, listDevices } from '#contract/identity.ts';
import { listJobRoles } from '#contract/job-roles.ts';
import { listJobTitles } from '#contract/job-titles.ts';
import { getLeaderboard } from '#contract/leaderboard.ts';
import { listStreams } from '#contract/live.ts';
import { getMentorshipOverview, getOwnMentorProfile, searchMentors } from '#contract/mentors.ts';
import { listMentorships } from '#contract/mentorships.ts';
import { listBlockedPeople, listModerationCases } from '#contract/moderation.ts';
import { listFailedJobs } from '#contract/operations.ts';
import { listSettings } from '#contract/org.ts';
import { getPeopleFeed } from '#contract/people-feed.ts';
import { addPerson, listPeople } from '#contract/people.ts';
import { listPlans, listUntaughtSkills } from '#contract/plans.ts';
import { downloadOwnData, listPrivacyPeople } from '#contract/privacy.ts';
import { listAllProjects, listOwnedProjects } from '#contract/projects.ts';
import { listRecordableCards, listRecordHolders } from '#contract/records.ts';
import { listReports } from '#contract/reports.ts';
import { listMissedSearches, search } from '#contract/search.ts';
import { getOwnAssessment, getSkillMatrix, listSentRatings } from '#contract/skill-assessments.ts';
import { listDirectorySkills } from '#contract/skill-directory.ts';
import { listSkillTags } from '#contract/skill-tags.ts';
import { getSkillsGraph } from '#contract/skills-graph.ts';
import { listMySkills } from '#contract/skills.ts';
import { getRecruiterView } from '#contract/sourcing.ts';
import { getTaxonomy } from '#contract/taxonomy.ts';
import { listManagedVacancies } from '#contract/vacancies.ts';
import { getWallet, listLedger } from '#contract/wallet.ts';
import { listWebhooks } from '#contract/webhooks.ts';
import { signInNewcomer, withSettings } from './support/admin.ts';
import { api, expect, heading, menu, test } from './support/test.ts';

/**
 * Every guard, as a page and the call behind it. `allowed` and `refused` name callers from `cast`.
 * With `setting` off, the first who is allowed is refused too, and `entry` leaves their menu. A new feature adds its rows.
 */
const guards = [
  {
    page: '/admin/failed-jobs',
    call: listFailedJobs,
    allowed: ['admin'],
    refused: ['learner'],
  },
  {
    page: '/analytics/adoption',
    call: getAnalytics,
    input: { dashboard: 'adoption' },
    allowed: ['admin'],
    refused: ['manager', 'recruiter'],
    setting: 'isPerformanceAnalyticsEnabled',
  },
  {
    page: '/admin/extensions',
    call: listExtensions,
    allowed: ['admin'],
    refused: ['learner', 'recruiter'],
  },
  {
    page: '/manager-dashboard/learning/content',
    call: listTeamAssignments,
    allowed: ['manager', 'managerProxy'],
    refused: ['learner', 'userProxy'],
  },
  {
    page: '/manager-dashboard',
    call: getTeamGrid,
    allowed: ['manager', 'managerProxy'],
    refused: ['learner', 'userProxy'],
    setting: 'isAssigningEnabled',
    entry: 'My team',
  },
  {
    page: '/manager-dashboard',
    call: getTeamGrid,
    allowed: ['secondaryManager'],
    refused: [],
    setting: 'show_secondary_manager',
    entry: 'My team',
  },
  {
    page: '/me/my-subscription',
    call: getOwnSubscription,
    allowed: ['learner'],
    refused: ['userProxy'],
    setting: 'areSubscriptionsEnabled',
  },
  {
    page: '/me/skill-coins',
    call: getWallet,
    allowed: ['learner'],
    refused: ['userProxy'],
    setting: 'isWalletEnabled',
  },
  { page: '/admin/billing/payments', call: listPayments, allowed: ['admin'], refused: ['manager'] },
  { page: '/admin/skill-coins', call: listLedger, allowed: ['admin'], refused: ['manager'] },
  {
    page: '/career',
    call: listJobRoles,
    allowed: ['learner'],
    refused: ['userProxy'],
    setting: 'isOcgEnabled',
    entry: 'Career',
  },
  {
    page: '/career/job-vacancies',
    call: findVacancies,
    allowed: ['learner'],
    refused: ['userProxy'],
    setting: 'areVacanciesEnabled',
  },
  {
    page: '/career/path/1',
    call: listSkillsToGrow,
    allowed: ['learner'],
    refused: ['userProxy', 'managerProxy'],
    setting: 'areCareerPathsEnabled',
  },
  {
    page: '/admin/taxonomy/career-paths',
    call: listRoleMoves,
    allowed: ['recruiter'],
    refused: ['manager'],
    setting: 'areCareerPathsEnabled',
  },
  {
    page: '/settings/career-preferences',
    call: getCareerPreferences,
    allowed: ['learner'],
    refused: ['userProxy'],
  },
  {
    page: '/career/projects/owned',
    call: listOwnedProjects,
    allowed: ['learner'],
    refused: ['userProxy', 'managerProxy'],
    setting: 'areProjectsEnabled',
  },
  {
    page: '/career/projects/all',
    call: listAllProjects,
    allowed: ['recruiter'],
    refused: ['manager'],
  },
  {
    page: '/sourcing',
    call: listManagedVacancies,
    allowed: ['recruiter'],
    refused: ['manager', 'managerProxy'],
    setting: 'areVacanciesEnabled',
    entry: 'Sourcing',
  },
  {
    page: '/settings/career-preferences/sourcing',
    call: getRecruiterView,
    allowed: ['learner'],
    refused: ['userProxy'],
    setting: 'isSourcingEnabled',
  },
  {
    page: '/skills-assessment',
    call: getOwnAssessment,
    allowed: ['learner', 'impersonator'],
    refused: ['userProxy'],
    setting: 'isSkillAssessmentEnabled',
    entry: /^Assessment/,
  },
  {
    page: '/skills-assessment/manager-rating-review',
    allowed: ['learner'],
    refused: [],
    setting: 'show_skill_assessment',
  },
  {
    page: '/skills-assessment/ratings/sent',
    call: listSentRatings,
    allowed: ['learner'],
    refused: ['impersonator'],
  },
  {
    page: '/manager-dashboard/skills',
    call: getSkillMatrix,
    allowed: ['manager', 'managerProxy'],
    refused: ['learner'],
  },
  {
    page: '/career/mentorship',
    call: searchMentors,
    allowed: ['learner', 'impersonator'],
    refused: ['userProxy', 'managerProxy'],
    setting: 'isMentorshipEnabled',
  },
  { page: '/configure/homepage', call: listHomePages, allowed: ['admin'], refused: ['manager'] },
  {
    page: '/discover',
    call: getDiscover,
    allowed: ['learner'],
    refused: ['userProxy'],
    setting: 'isDiscoverEnabled',
    entry: 'Discover',
  },
  {
    page: '/library',
    call: getLibraryIndex,
    allowed: ['learner'],
    refused: [],
    setting: 'isLibraryEnabled',
  },
  {
    page: '/career/plans',
    call: listPlans,
    allowed: ['learner'],
    refused: ['impersonator'],
    setting: 'areDevelopmentPlansEnabled',
  },
  {
    page: '/admin/untaught-skills',
    call: listUntaughtSkills,
    allowed: ['admin'],
    refused: ['learner'],
  },
  {
    page: '/smartsearch',
    call: search,
    allowed: ['learner', 'impersonator'],
    refused: ['userProxy', 'managerProxy'],
    setting: 'isGlobalSearchEnabled',
  },
  {
    page: '/admin/missed-searches',
    call: listMissedSearches,
    allowed: ['admin'],
    refused: ['learner'],
  },
  {
    page: '/career/mentorship/profile',
    call: getOwnMentorProfile,
    allowed: ['learner'],
    refused: ['userProxy'],
  },
  {
    page: '/career/mentorship/mine',
    call: listMentorships,
    allowed: ['learner'],
    refused: ['impersonator'],
  },
  {
    page: '/admin/mentorship',
    call: getMentorshipOverview,
    allowed: ['recruiter'],
    refused: ['manager'],
  },
  {
    page: '/content/moderation',
    call: listModerationCases,
    allowed: ['admin'],
    refused: ['manager'],
    setting: 'isSocialEnabled',
  },
  {
    page: '/manage-block-users',
    call: listBlockedPeople,
    allowed: ['admin'],
    refused: ['recruiter'],
    setting: 'isBlockUserEnabled',
  },
  { page: '/content/skill-tags', call: listSkillTags, allowed: ['admin'], refused: ['manager'] },
  {
    page: '/channels/all',
    call: listChannels,
    allowed: ['learner'],
    refused: ['userProxy'],
    setting: 'areChannelsEnabled',
    entry: 'Channels',
  },
  {
    page: '/org-groups',
    call: listGroups,
    allowed: ['learner'],
    refused: ['userProxy'],
    setting: 'areGroupsEnabled',
    entry: 'Groups',
  },
  { page: '/learning', call: listMyAssignments, allowed: ['userProxy'], refused: ['managerProxy'] },
  {
    page: '/me',
    call: listMySkills,
    allowed: ['learner', 'impersonator'],
    refused: ['userProxy', 'managerProxy'],
  },
  {
    page: '/video_streams',
    call: listStreams,
    allowed: ['learner'],
    refused: ['userProxy'],
    setting: 'areLiveStreamsEnabled',
  },
  {
    page: '/leaderboard',
    call: getLeaderboard,
    allowed: ['learner'],
    refused: ['userProxy'],
    setting: 'isLeaderboardEnabled',
    entry: 'Leaderboard',
  },
  {
    page: '/reports',
    call: listReports,
    allowed: ['manager', 'admin'],
    refused: ['userProxy', 'managerProxy'],
    setting: 'areReportsEnabled',
    entry: 'Reports',
  },
  {
    page: '/skills-directory',
    call: listDirectorySkills,
    allowed: ['learner'],
    refused: ['userProxy'],
    setting: 'skills_directory_enablement',
  },
  {
    page: '/skills-graph',
    call: getSkillsGraph,
    allowed: ['learner'],
    refused: ['userProxy'],
    setting: 'isSkillsGraphEnabled',
  },
  {
    page: '/settings',
    call: getOwnFields,
    allowed: ['learner', 'impersonator'],
    refused: ['userProxy', 'managerProxy'],
  },
  {
    page: '/settings/security',
    call: listDevices,
    allowed: ['learner'],
    refused: ['impersonator'],
  },
  { page: '/admin/webhooks', call: listWebhooks, allowed: ['admin'], refused: ['recruiter'] },
  { page: '/admin/people-feed', call: getPeopleFeed, allowed: ['admin'], refused: ['recruiter'] },
  {
    page: '/settings/your-data',
    call: downloadOwnData,
    allowed: ['learner'],
    refused: ['impersonator'],
  },
  {
    page: '/admin/course-sources',
    call: listCourseSources,
    allowed: ['admin'],
    refused: ['recruiter'],
  },
  {
    page: '/admin/certificates',
    call: listAllCertificates,
    allowed: ['admin'],
    refused: ['manager'],
  },
  { page: '/admin/taxonomy', call: getTaxonomy, allowed: ['recruiter'], refused: ['manager'] },
  {
    page: '/admin/people',
    call: listPeople,
    allowed: ['admin'],
    refused: ['recruiter', 'impersonator'],
  },
  {
    page: '/admin/people/job-titles',
    call: listJobTitles,
    allowed: ['admin'],
    refused: ['recruiter'],
  },
  {
    page: '/admin/compliance',
    call: getComplianceSummary,
    allowed: ['admin'],
    refused: ['learner'],
  },
  {
    page: '/manager-dashboard/compliance',
    call: getComplianceSummary,
    allowed: ['manager', 'managerProxy'],
    refused: ['learner', 'userProxy'],
  },
  { page: '/admin/records', call: listRecordableCards, allowed: ['admin'], refused: ['manager'] },
  {
    page: '/admin/records/imports',
    call: listHistoryImports,
    allowed: ['admin'],
    refused: ['manager'],
  },
  {
    page: '/manager-dashboard/learning/transcripts',
    call: listRecordHolders,
    allowed: ['manager', 'managerProxy'],
    refused: ['learner', 'userProxy'],
  },
  // The calls behind it all write.
  { page: '/admin/media', allowed: ['admin'], refused: ['manager'] },
  { page: '/admin/settings', call: listSettings, allowed: ['admin'], refused: ['recruiter'] },
  { page: '/admin/privacy', call: listPrivacyPeople, allowed: ['admin'], refused: ['manager'] },
  { page: '/admin/audit-log', call: listAuditEntries, allowed: ['admin'], refused: ['manager'] },
];

/** Open to every caller, so that no heading is left over from the last check. */
const neutralPage = '/content';

async function castOf(as, newVisitor, sample) {
  const cast = {};
  for (const persona of ['learner', 'manager', 'recruiter', 'admin'])
    cast[persona] = await as(persona);
  for (const [name, persona, target, type] of [
    ['impersonator', 'admin', 'learner', 'impersonation'],
    ['userProxy', 'manager', 'learner', 'user_dashboard'],
    ['managerProxy', 'recruiter', 'manager', 'manager_dashboard'],
  ]) {
    cast[name] = await as(persona);
    await api(cast[name], startActing, { personId: (await api(cast[target], getMe)).id, type });
  }
  cast.secondaryManager = await newVisitor(sample);
  const { id } = await signInNewcomer(cast.admin, cast.secondaryManager, 'Second');
  await api(cast.admin, addPerson, {
    firstName: 'Shared',
    employeeId: 'shared',
    secondaryManagerIds: [id],
  });
  return cast;
}

/** Moves within the application, which is several times quicker than loading it. */
async function open(page, path) {
  await page.evaluate((to) => {
    history.pushState(null, '', to);
    dispatchEvent(new PopStateEvent('popstate'));
  }, path);
}

async function check(page, { page: path, call, input = {} }, isAllowed) {
  await open(page, neutralPage);
  await expect(heading(page, 'Library')).toBeVisible();
  await open(page, path);
  const title = page.getByRole('heading', { level: 1 });
  if (isAllowed)
    await expect(title).toHaveText(/^(?!Library$|Page not found|Sorry|Something went wrong)/);
  else await expect(title).toHaveText('Sorry this page is not available');
  if (!call) return;
  expect(isAllowed ? [200] : [403, 404]).toContain(
    (await page.request.get(urlOf(call, input))).status(),
  );
}

test('each guard holds at the page and at the API', async ({ as, newVisitor, sample }) => {
  test.setTimeout(120_000 + guards.length * 20_000);
  const cast = await castOf(as, newVisitor, sample);
  async function reload(page) {
    await page.goto(neutralPage);
    await expect(page.getByRole('heading', { level: 1 })).toBeVisible();
  }
  for (const page of Object.values(cast)) await reload(page);

  for (const guard of guards) {
    await test.step(`${guard.page} for ${guard.allowed.join(', ')}`, async () => {
      for (const who of guard.allowed) await check(cast[who], guard, true);
      for (const who of guard.refused) await check(cast[who], guard, false);
      if (!guard.setting) return;

      const page = cast[guard.allowed[0]];
      if (guard.entry) await expect(menu(page, guard.entry)).toBeVisible();
      await Promise.all(Object.values(cast).map((other) => open(other, neutralPage)));
      await withSettings(cast.admin, { [guard.setting]: false }, async () => {
        await reload(page);
        await check(page, guard, false);
        if (guard.entry) await expect(menu(page, guard.entry)).toHaveCount(0);
      });
      await reload(page);
    });
  }
});
