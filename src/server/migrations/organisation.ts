import type { Migration } from '#platform/db/migrate.ts';
import platform from './0001-settings-audit-files.ts';
import people from './0002-people.ts';
import identity from './0003-identity.ts';
import taxonomy from './0004-skills-and-job-roles.ts';
import learning from './0005-content-learning-assignments.ts';
import notifications from './0006-notifications.ts';
import groups from './0007-groups.ts';
import accounts from './0008-sessions-and-accounts.ts';
import directory from './0009-directory.ts';
import singleSignOn from './0010-single-sign-on.ts';
import provisioning from './0011-provisioning.ts';
import media from './0012-media.ts';
import cards from './0013-cards.ts';
import assessments from './0014-assessments.ts';
import outlines from './0015-outlines.ts';
import courseSources from './0016-course-sources.ts';
import terms from './0017-terms-and-corrections.ts';
import gates from './0018-gates.ts';
import certificates from './0019-certificates.ts';
import records from './0020-records.ts';
import classes from './0021-classes.ts';
import duties from './0022-duties.ts';
import personalShares from './0023-personal-shares.ts';
import reliefs from './0024-reliefs-and-reminders.ts';
import formerNames from './0025-former-names.ts';
import livingSkills from './0026-living-skills.ts';
import taxonomyEditing from './0027-taxonomy-editing.ts';
import passports from './0028-passports.ts';
import skillAssessments from './0029-skill-assessments.ts';
import detection from './0030-detection.ts';
import skillDirectory from './0031-skill-directory.ts';
import opportunities from './0032-opportunities.ts';
import applications from './0033-applications.ts';
import sourcing from './0034-vacancies-and-sourcing.ts';
import mentorship from './0035-mentorship.ts';
import careerPaths from './0036-career-paths.ts';
import plans from './0037-plans.ts';
import channels from './0038-channels.ts';
import social from './0039-social.ts';
import search from './0040-search.ts';
import leaderboard from './0041-profiles-and-leaderboard.ts';
import feed from './0042-feed.ts';
import scorm from './0043-scorm.ts';
import live from './0044-live.ts';
import billing from './0045-billing.ts';
import extensions from './0046-extensions.ts';
import privacy from './0047-privacy.ts';
import integrations from './0048-integrations.ts';
import analytics from './0049-analytics.ts';
import reports from './0050-reports.ts';
import languages from './0051-languages.ts';
import indexes from './0052-indexes.ts';
import searchAndHistory from './0053-search-and-history-indexes.ts';
import groupCovers from './0054-group-covers-and-abandoned-attempts.ts';
import factColumns from './0055-fact-columns.ts';

/** For each organisation's schema, in order. Only ever append: a released migration is never edited. */
export const organisationMigrations: Migration[] = [
  { name: '0001-settings-audit-files', sql: platform },
  { name: '0002-people', sql: people },
  { name: '0003-identity', sql: identity },
  { name: '0004-skills-and-job-roles', sql: taxonomy },
  { name: '0005-content-learning-assignments', sql: learning },
  { name: '0006-notifications', sql: notifications },
  { name: '0007-groups', sql: groups },
  { name: '0008-sessions-and-accounts', sql: accounts },
  { name: '0009-directory', sql: directory },
  { name: '0010-single-sign-on', sql: singleSignOn },
  { name: '0011-provisioning', sql: provisioning },
  { name: '0012-media', sql: media },
  { name: '0013-cards', sql: cards },
  { name: '0014-assessments', sql: assessments },
  { name: '0015-outlines', sql: outlines },
  { name: '0016-course-sources', sql: courseSources },
  { name: '0017-terms-and-corrections', sql: terms },
  { name: '0018-gates', sql: gates },
  { name: '0019-certificates', sql: certificates },
  { name: '0020-records', sql: records },
  { name: '0021-classes', sql: classes },
  { name: '0022-duties', sql: duties },
  { name: '0023-personal-shares', sql: personalShares },
  { name: '0024-reliefs-and-reminders', sql: reliefs },
  { name: '0025-former-names', sql: formerNames },
  { name: '0026-living-skills', sql: livingSkills },
  { name: '0027-taxonomy-editing', sql: taxonomyEditing },
  { name: '0028-passports', sql: passports },
  { name: '0029-skill-assessments', sql: skillAssessments },
  { name: '0030-detection', sql: detection },
  { name: '0031-skill-directory', sql: skillDirectory },
  { name: '0032-opportunities', sql: opportunities },
  { name: '0033-applications', sql: applications },
  { name: '0034-vacancies-and-sourcing', sql: sourcing },
  { name: '0035-mentorship', sql: mentorship },
  { name: '0036-career-paths', sql: careerPaths },
  { name: '0037-plans', sql: plans },
  { name: '0038-channels', sql: channels },
  { name: '0039-social', sql: social },
  { name: '0040-search', sql: search },
  { name: '0041-profiles-and-leaderboard', sql: leaderboard },
  { name: '0042-feed', sql: feed },
  { name: '0043-scorm', sql: scorm },
  { name: '0044-live', sql: live },
  { name: '0045-billing', sql: billing },
  { name: '0046-extensions', sql: extensions },
  { name: '0047-privacy', sql: privacy },
  { name: '0048-integrations', sql: integrations },
  { name: '0049-analytics', sql: analytics },
  { name: '0050-reports', sql: reports },
  { name: '0051-languages', sql: languages },
  { name: '0052-indexes', sql: indexes },
  { name: '0053-search-and-history-indexes', sql: searchAndHistory },
  { name: '0054-group-covers-and-abandoned-attempts', sql: groupCovers },
  { name: '0055-fact-columns', sql: factColumns },
];
