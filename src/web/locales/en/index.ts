import { auditFaults } from '#rules/audit.ts';
import { catalogueReasons } from '#rules/catalogues.ts';
import { complianceWords } from '#rules/compliance.ts';
import { fieldErrorMessages } from '#rules/field-errors.ts';
import { historyReasons } from '#rules/history-import.ts';
import { importReasons } from '#rules/people.ts';
import { problems, type ProblemCode } from '#rules/problems.ts';
import { sourceNames } from '#rules/records.ts';
import { reportWords } from '#rules/reports-words.ts';
import { findingTexts } from '#rules/scorm/findings.ts';
import { taxonomyCredits, taxonomyReasons } from '#rules/taxonomy.ts';
import { vacancyReasons } from '#rules/vacancy-import.ts';
import administration from './administration.json' with { type: 'json' };
import analytics from './analytics.json' with { type: 'json' };
import applications from './applications.json' with { type: 'json' };
import assessments from './assessments.json' with { type: 'json' };
import assigning from './assigning.json' with { type: 'json' };
import audit from './audit.json' with { type: 'json' };
import billing from './billing.json' with { type: 'json' };
import careerPaths from './career-paths.json' with { type: 'json' };
import career from './career.json' with { type: 'json' };
import certificates from './certificates.json' with { type: 'json' };
import channels from './channels.json' with { type: 'json' };
import classes from './classes.json' with { type: 'json' };
import compliance from './compliance.json' with { type: 'json' };
import content from './content.json' with { type: 'json' };
import dashboard from './dashboard.json' with { type: 'json' };
import detection from './detection.json' with { type: 'json' };
import extensions from './extensions.json' with { type: 'json' };
import feed from './feed.json' with { type: 'json' };
import gates from './gates.json' with { type: 'json' };
import groups from './groups.json' with { type: 'json' };
import identity from './identity.json' with { type: 'json' };
import integrations from './integrations.json' with { type: 'json' };
import languages from './languages.json' with { type: 'json' };
import leaderboard from './leaderboard.json' with { type: 'json' };
import learning from './learning.json' with { type: 'json' };
import live from './live.json' with { type: 'json' };
import media from './media.json' with { type: 'json' };
import mentorship from './mentorship.json' with { type: 'json' };
import notifications from './notifications.json' with { type: 'json' };
import onboarding from './onboarding.json' with { type: 'json' };
import operations from './operations.json' with { type: 'json' };
import outlines from './outlines.json' with { type: 'json' };
import passport from './passport.json' with { type: 'json' };
import people from './people.json' with { type: 'json' };
import plans from './plans.json' with { type: 'json' };
import privacy from './privacy.json' with { type: 'json' };
import projects from './projects.json' with { type: 'json' };
import provisioning from './provisioning.json' with { type: 'json' };
import records from './records.json' with { type: 'json' };
import reports from './reports.json' with { type: 'json' };
import scorm from './scorm.json' with { type: 'json' };
import search from './search.json' with { type: 'json' };
import settings from './settings.json' with { type: 'json' };
import shell from './shell.json' with { type: 'json' };
import skillAssessments from './skill-assessments.json' with { type: 'json' };
import skillDirectory from './skill-directory.json' with { type: 'json' };
import social from './social.json' with { type: 'json' };
import sourcing from './sourcing.json' with { type: 'json' };
import sso from './sso.json' with { type: 'json' };
import talent from './talent.json' with { type: 'json' };
import taxonomy from './taxonomy.json' with { type: 'json' };
import vacancies from './vacancies.json' with { type: 'json' };

// oxlint-disable-next-line typescript/no-unsafe-type-assertion
const problemTexts = Object.fromEntries(
  Object.entries(problems).map(([code, [, text]]) => [code, text]),
) as Record<ProblemCode, string>;

/** The texts that the server also needs in English are kept once, in `src/rules`. */
export const english = {
  ...shell,
  ...content,
  ...learning,
  ...assigning,
  ...applications,
  ...assessments,
  ...classes,
  ...outlines,
  ...skillAssessments,
  ...gates,
  ...dashboard,
  ...detection,
  ...certificates,
  ...compliance,
  ...talent,
  ...career,
  ...careerPaths,
  ...skillDirectory,
  ...vacancies,
  ...sourcing,
  ...groups,
  ...media,
  ...mentorship,
  ...notifications,
  ...identity,
  ...sso,
  ...onboarding,
  ...administration,
  ...passport,
  ...taxonomy,
  ...people,
  ...plans,
  ...channels,
  ...social,
  ...search,
  ...leaderboard,
  ...feed,
  ...projects,
  ...privacy,
  auditFaults,
  ...provisioning,
  ...integrations,
  ...records,
  ...analytics,
  ...reports,
  ...settings,
  ...languages,
  ...scorm,
  ...live,
  ...billing,
  ...extensions,
  ...operations,
  ...audit,
  problems: problemTexts,
  fieldErrors: fieldErrorMessages,
  importReasons,
  catalogueReasons,
  historyReasons,
  scormFindings: findingTexts,
  taxonomyReasons,
  taxonomyCredits,
  vacancyReasons,
  completionSources: sourceNames,
  complianceWords,
  reportWords,
};
