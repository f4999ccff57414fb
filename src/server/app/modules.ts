import { analytics } from '#modules/analytics/module.ts';
import { appearance } from '#modules/appearance/module.ts';
import { applications } from '#modules/applications/module.ts';
import { approvals } from '#modules/approvals/module.ts';
import { assignments } from '#modules/assignments/module.ts';
import { audit } from '#modules/audit/module.ts';
import { billing } from '#modules/billing/module.ts';
import { careerPaths } from '#modules/career-paths/module.ts';
import { career } from '#modules/career/module.ts';
import { certificates } from '#modules/certificates/module.ts';
import { channels } from '#modules/channels/module.ts';
import { classroom } from '#modules/classroom/module.ts';
import { compliance } from '#modules/compliance/module.ts';
import { content } from '#modules/content/module.ts';
import { courseSources } from '#modules/course-sources/module.ts';
import { dashboard } from '#modules/dashboard/module.ts';
import { detection } from '#modules/detection/module.ts';
import { extensions } from '#modules/extensions/module.ts';
import { feed } from '#modules/feed/module.ts';
import { files } from '#modules/files/module.ts';
import { gates } from '#modules/gates/module.ts';
import { groups } from '#modules/groups/module.ts';
import { identity } from '#modules/identity/module.ts';
import { integrations } from '#modules/integrations/module.ts';
import { jobRoleNames } from '#modules/job-roles/api.ts';
import { jobRoles } from '#modules/job-roles/module.ts';
import { languages } from '#modules/languages/module.ts';
import { leaderboard } from '#modules/leaderboard/module.ts';
import { learning } from '#modules/learning/module.ts';
import { live } from '#modules/live/module.ts';
import { matching } from '#modules/matching/module.ts';
import { mentorship } from '#modules/mentorship/module.ts';
import { notifications } from '#modules/notifications/module.ts';
import { onboarding } from '#modules/onboarding/module.ts';
import { operations } from '#modules/operations/module.ts';
import { opportunities } from '#modules/opportunities/module.ts';
import { orgTimeZone, readSetting } from '#modules/org/api.ts';
import { org } from '#modules/org/module.ts';
import { outlines } from '#modules/outlines/module.ts';
import { passports } from '#modules/passports/module.ts';
import { findNames, peopleMatching } from '#modules/people/api.ts';
import { people } from '#modules/people/module.ts';
import { places } from '#modules/places/module.ts';
import { plans } from '#modules/plans/module.ts';
import { polls } from '#modules/polls/module.ts';
import { privacy } from '#modules/privacy/module.ts';
import { profilePages } from '#modules/profile-pages/module.ts';
import { profiles } from '#modules/profiles/module.ts';
import { projects } from '#modules/projects/module.ts';
import { provisioning } from '#modules/provisioning/module.ts';
import { quizzes } from '#modules/quizzes/module.ts';
import { records } from '#modules/records/module.ts';
import { registration } from '#modules/registration/module.ts';
import { reliefs } from '#modules/reliefs/module.ts';
import { reminders } from '#modules/reminders/module.ts';
import { reports } from '#modules/reports/module.ts';
import { scorm } from '#modules/scorm/module.ts';
import { search } from '#modules/search/module.ts';
import { skillAssessments } from '#modules/skill-assessments/module.ts';
import { skillDirectory } from '#modules/skill-directory/module.ts';
import { skills } from '#modules/skills/module.ts';
import { social } from '#modules/social/module.ts';
import { sourcing } from '#modules/sourcing/module.ts';
import { submissions } from '#modules/submissions/module.ts';
import { vacancies } from '#modules/vacancies/module.ts';
import type { Module } from '#platform/module.ts';

/** Lowest row first. The rows themselves are in `.dependency-cruiser.js`. */
export const modules: Module[] = [
  audit({ findNames, peopleMatching, timeZone: (ctx) => readSetting(ctx, orgTimeZone) }),
  org,
  files,
  places,
  languages,
  people(jobRoleNames),
  notifications,
  groups(jobRoleNames),
  profiles,
  appearance,
  identity,
  skills,
  registration,
  content,
  jobRoles,
  learning,
  matching,
  detection,
  skillDirectory,
  skillAssessments,
  quizzes,
  polls,
  submissions,
  outlines,
  certificates,
  assignments,
  classroom,
  courseSources,
  scorm,
  billing,
  approvals,
  gates,
  reliefs,
  reminders,
  dashboard,
  records,
  passports,
  compliance,
  opportunities,
  applications,
  projects,
  mentorship,
  career,
  careerPaths,
  vacancies,
  sourcing,
  plans,
  channels,
  social,
  search,
  leaderboard,
  profilePages,
  feed,
  live,
  analytics,
  reports,
  integrations,
  extensions,
  operations,
  onboarding,
  provisioning,
  privacy,
];
