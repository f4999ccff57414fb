import { applicationProblems } from './problems/applications.ts';
import { assessmentProblems } from './problems/assessments.ts';
import { assignmentProblems } from './problems/assignments.ts';
import { billingProblems } from './problems/billing.ts';
import { careerProblems } from './problems/career.ts';
import { certificateProblems } from './problems/certificates.ts';
import { channelProblems } from './problems/channels.ts';
import { classProblems } from './problems/classes.ts';
import { contentProblems } from './problems/content.ts';
import { courseSourceProblems } from './problems/course-sources.ts';
import { detectionProblems } from './problems/detection.ts';
import { directoryProblems } from './problems/directory.ts';
import { extensionProblems } from './problems/extensions.ts';
import { feedProblems } from './problems/feed.ts';
import { gateProblems } from './problems/gates.ts';
import { identityProblems } from './problems/identity.ts';
import { integrationProblems } from './problems/integrations.ts';
import { leaderboardProblems } from './problems/leaderboard.ts';
import { liveProblems } from './problems/live.ts';
import { mediaProblems } from './problems/media.ts';
import { mentorshipProblems } from './problems/mentorship.ts';
import { outlineProblems } from './problems/outlines.ts';
import { passportProblems } from './problems/passports.ts';
import { planProblems } from './problems/plans.ts';
import { privacyProblems } from './problems/privacy.ts';
import { provisioningProblems } from './problems/provisioning.ts';
import { recordProblems } from './problems/records.ts';
import { reliefProblems } from './problems/reliefs.ts';
import { reportProblems } from './problems/reports.ts';
import { scormProblems } from './problems/scorm.ts';
import { skillAssessmentProblems } from './problems/skill-assessments.ts';
import { socialProblems } from './problems/social.ts';
import { ssoProblems } from './problems/sso.ts';
import { taxonomyProblems } from './problems/taxonomy.ts';
import { vacancyProblems } from './problems/vacancies.ts';

/**
 * Every error the server reports: its stable code, HTTP status and English text.
 * The browser takes its English from here, and other languages translate by code.
 */
export const problems = {
  badRequest: [400, 'The request could not be read: {{cause}}'],
  invalidInput: [400, 'Some of the values need correcting.'],
  invalidCharacters: [400, 'The text holds a character that cannot be stored.'],
  bodyTooLarge: [413, 'The request is larger than the limit of {{limit}} MB.'],
  signInRequired: [401, 'Sign in to continue.'],
  forbidden: [403, 'You do not have permission to do this.'],
  csrfTokenInvalid: [403, 'The request lacks a valid X-CSRF-Token. Reload the page and try again.'],
  foreignOrigin: [403, 'The request came from another site.'],
  featureOff: [404, 'This feature is switched off for your organisation.'],
  notFound: [404, 'That could not be found.'],
  editConflict: [
    409,
    'Someone else changed this while you were editing. Reload to see their version.',
  ],
  overloaded: [503, 'The server has too much to do. Try again in a moment.'],
  databaseUnavailable: [503, 'The database is busy or cannot be reached. Try again in a moment.'],
  storageFull: [507, 'The server has run out of disk space, so this was not saved.'],
  secretKeyChanged: [
    500,
    'A stored secret cannot be read, because this server’s SECRET_KEY or secret.key has changed.',
  ],
  internal: [500, 'Something went wrong, please try again'],

  noOrganisation: [404, 'No organisation has been set up at this address.'],
  welcomeLinkInvalid: [
    403,
    'This link is not valid. Use the one that Trellis printed when it last started.',
  ],
  alreadySetUp: [409, 'This installation has already been set up.'],
  hostRequired: [
    409,
    'There is already an organisation here. Give the new one its own host name with --host.',
  ],
  hostTaken: [409, 'Another organisation already uses the host name {{host}}.'],

  ...identityProblems,
  ...recordProblems,
  ...ssoProblems,
  ...skillAssessmentProblems,
  ...reliefProblems,
  ...reportProblems,
  ...passportProblems,
  ...planProblems,
  ...channelProblems,
  ...socialProblems,
  ...leaderboardProblems,
  ...feedProblems,
  ...privacyProblems,
  ...provisioningProblems,
  ...detectionProblems,
  ...directoryProblems,
  ...outlineProblems,
  ...gateProblems,
  ...mentorshipProblems,
  ...assignmentProblems,
  ...mediaProblems,
  ...vacancyProblems,
  ...careerProblems,

  fileTooLarge: [413, 'The file is larger than the limit of {{limit}} MB.'],
  fileEmpty: [422, 'The file is empty.'],
  notAnImage: [
    422,
    'This is not a picture that can be read. Use a PNG, JPEG, WebP, GIF or SVG file.',
  ],
  imageTooLarge: [413, 'The picture is larger than the limit of {{limit}} megapixels.'],
  notAFont: [422, 'This is not a whole WOFF2 font file.'],
  fileNotTable: [422, 'This is not a table. Use a CSV, TSV or xlsx file.'],
  fileOldExcel: [
    422,
    'This is an old or password-protected Excel file. Save it as xlsx or CSV, with no password.',
  ],
  fileOtherSpreadsheet: [422, 'This kind of spreadsheet cannot be read. Save it as xlsx or CSV.'],
  fileDamaged: [422, 'The file is damaged or incomplete: {{cause}}'],
  encodingUnknown: [422, '“{{encoding}}” is not a known character encoding.'],
  encodingMismatch: [
    422,
    'Line {{line}} is not valid {{encoding}} text. Save the whole file as UTF-8 and try again.',
  ],
  quoteNotClosed: [
    422,
    'A quotation mark in row {{row}} is never closed, so the rest of the file cannot be read.',
  ],
  tooManyRows: [413, 'The file has more than the limit of {{limit, number}} rows.'],
  zipTooManyEntries: [413, 'The zip holds more than the limit of {{limit, number}} files.'],
  zipEncrypted: [422, 'The zip is protected by a password. Make it again without one.'],
  zipTooLarge: [413, 'The zip unpacks to more than the limit of {{limit, number}} MB.'],

  noDataRows: [422, 'The file has column names but no rows below them.'],
  noKeyColumn: [
    422,
    'No column holds an employee id or an e-mail address. The columns are: {{columns}}.',
  ],
  columnNotFound: [422, 'The file has no column named “{{column}}”. The columns are: {{columns}}.'],
  fieldMappedTwice: [
    422,
    'The columns “{{first}}” and “{{second}}” are mapped to the same field. Choose one.',
  ],
  dateOrderNeeded: [
    422,
    'Row {{row}}, column “{{column}}”: {{value}} could be day first or month first. Say which it is.',
  ],
  importNotReady: [409, 'This import is not at that step. Reload the page to see where it stands.'],
  importOfAnother: [
    409,
    'Someone else made this preview. Go back to the columns and preview it yourself.',
  ],
  importOutOfDate: [
    409,
    'People were changed after this preview was made, so nothing was imported. Preview it again.',
  ],
  leaversNotConfirmed: [
    409,
    '{{leavers, number}} people are missing from the file and would be marked as having left. Check that the file is complete, then confirm.',
  ],

  ...taxonomyProblems,

  noticeIsMandatory: [409, 'This kind of notice cannot be switched off.'],
  unsubscribeLinkInvalid: [404, 'This link is not valid. Sign in to choose which e-mails you get.'],
  mailNotFailed: [409, 'This mail has no failed attempt to repeat.'],
  noOwnAddress: [409, 'Your account has no e-mail address.'],

  groupNotAvailable: [404, 'This group does not exist, or is not open to you.'],
  groupIsPrivate: [403, 'Only members can see this.'],
  groupIsAudience: [
    409,
    'A feature is limited to this group. An administrator must change that under Settings first.',
  ],
  groupIsMandatory: [409, 'Administrators decide who is in a mandatory group.'],
  groupNeedsAdministrator: [
    403,
    'Only an administrator can make a group mandatory, give it a rule, or change who may be in such a group.',
  ],
  lastGroupOwner: [
    409,
    'A group must keep an owner. Make someone else an owner first, or delete the group.',
  ],
  memberIsInRule: [
    409,
    'The group’s rule includes this person, and would put them back. Change the rule instead.',
  ],
  invitationNeeded: [
    409,
    'You are not invited to this group, or no longer. You can ask to join it.',
  ],
  tooManyInvitations: [
    429,
    'You can send at most {{limit}} invitations in 24 hours. An administrator can send more.',
  ],
  requestAlreadyAnswered: [404, 'This has already been answered or taken back.'],

  ...applicationProblems,
  ...assessmentProblems,
  ...certificateProblems,
  ...classProblems,
  ...contentProblems,
  ...courseSourceProblems,
  ...extensionProblems,
  ...integrationProblems,
  ...billingProblems,
  ...liveProblems,
  ...scormProblems,
  notYourReports: [403, 'You can assign learning only to people who report to you.'],
  nobodyToAssign: [422, 'Choose at least one person.'],
} as const satisfies Record<string, readonly [status: number, message: string]>;

export type ProblemCode = keyof typeof problems;
