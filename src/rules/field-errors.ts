import type { z } from 'zod';
import { fill, type MessageParams } from './messages.ts';

export const fieldErrorMessages = {
  required: 'This is required.',
  invalid: 'This value is not valid.',
  wrongType: 'This must be of the type {{expected}}.',
  notAnOption: 'This must be one of: {{options}}.',
  tooShort: 'Use at least {{min, number}} characters.',
  tooLong: 'Use at most {{max, number}} characters.',
  tooSmall: 'This must be {{min, number}} or more.',
  tooLarge: 'This must be {{max, number}} or less.',
  tooMany: 'Choose at most {{max, number}}.',
  email: 'Enter an e-mail address such as name@example.com.',
  url: 'Enter a web address that starts with https:// or http://.',
  courseCannotPass: 'This course reports no result, so nobody could pass it.',
  mailDomain: 'Enter domains such as example.com, without a name or an @.',
  date: 'Enter a date as YYYY-MM-DD.',
  sku: 'Use only letters, digits, hyphens and underscores.',
  skuTaken: 'Another plan has this code.',
  planOrCard: 'Choose either a plan or a card.',
  noPrice: 'Paid content needs a price above zero, in money or in skill coins.',
  onePriceOfEach: 'Give at most one price in money, and one in skill coins.',
  externalNotPaid: 'An external course is taken at its provider, so it cannot have a price here.',
  publicNotPaid: 'Paid content cannot be open to the public.',
  stripeKey: 'Enter a secret or restricted key, which starts with sk_ or rk_.',
  stripeWebhookSecret: 'Enter the signing secret, which starts with whsec_.',
  countryCode: 'Use a two-letter country code such as GB.',
  bothCoordinates: 'Give both latitude and longitude, or neither.',
  insideItself: 'This would put it inside itself.',
  dueBeforeStart: 'The due date must not come before the start date.',
  dueInNextCycle: 'The due date must come before the next cycle starts.',
  endNotAfterStart: 'The end date must come after the start date.',
  endNotBeforeArchival: 'End date must be before the content archival date',
  endBeforeStart: 'The end date must not come before the start date.',
  periodTooLong: 'Choose a period of five years or less.',
  deadlineAfterEnd: 'The deadline must not come after the end date.',
  beforeOpening: 'This must not come before the day that it opens.',
  closesBeforeDeadline: 'It cannot close before the deadline for applications.',
  belowPlacesTaken: 'The number of places already taken is {{taken, number}}.',
  referenceTaken: 'Another vacancy has this reference.',
  point: 'Give a latitude and a longitude, such as 51.45,-2.59.',
  notInList: 'One of the values is not one that this filter takes.',
  sameRole: 'Choose two different roles.',
  rolesLinked: 'These roles are already linked. Edit that link instead.',
  roleInLibrary: 'This role is only in the library. Adopt it first.',
  onlyRolesAreAspired: 'One can aspire only to a job role.',
  onlyAspirationsAreShared: 'Only an aspiration can be shared.',
  labelTranslations:
    'On each line, give a language’s code, a colon, and four labels with commas between them.',
  distance: 'The value should be between 1 and 100.',
  priorityHidden: 'Your organisation does not use this priority.',
  onePriorityVisible: 'Keep at least one priority.',
  endOnlyEarlier: 'Choose a day before the present end date.',
  oneKindOfDue: 'This cannot go with a fixed due date, or with a recurring assignment.',
  mandatoryForGroup: 'Only an administrator can make something mandatory for a group.',
  requiresItself: 'A card cannot ask for itself.',
  waitsForThis: '“{{title}}” waits for this card, so neither could ever be completed.',
  noApprover: 'Choose at least one approver who is still with the organisation.',
  publicHasNoGates: 'Content with steps before or after it cannot be public.',
  notAfterDueDate: 'Choose a day after the present due date.',
  reasonNeeded: 'Give a reason.',
  nothingRequired: 'Add at least one item that is required.',
  nothingScored: 'A least score needs a required quiz or project to take it from.',
  lessonUnwritten: '“{{title}}” has no content yet. Open it to finish it, or remove it.',
  lessonNotReady: '“{{title}}” is not ready. {{cause}}',
  questionUnwritten:
    'Question {{number, number}} of “{{title}}” is not ready. Its wording or an answer is empty.',
  questionNotReady: 'Question {{number, number}} of “{{title}}” is not ready. {{cause}}',
  dateInFuture: 'Choose today or an earlier day.',
  unitNotOpen: 'This department is not open.',
  outsideYourUnit: 'You can change this only within the departments that you administer.',
  hasLeft: 'This person has left the organisation.',
  notForThisRole: 'This role cannot hold one of the chosen permissions.',
  requiredNeedsEditable: 'Only a field that people edit themselves can be required.',
  number: 'Enter a number such as 12 or 3.5.',
  colour: 'Enter a colour such as #38b6a0.',
  timeZone: 'Choose a time zone from the list.',
  dateInPast: 'Choose today or a later day.',
  notAnHrField: 'Name a custom field that people cannot edit themselves.',
  datesReversed: 'The first day must not come after the last.',
  nameTaken: 'This name is already in use.',
  belongsToAnother: 'This already belongs to another person.',
  emailOrId: 'Give an e-mail address or an employee id.',
  managerCycle: 'This would make the person report to themselves.',
  idleTimeout: 'Use 0 for no timeout, or more than the 5 minutes of warning.',
  repeated: 'The same item appears twice.',
  unknownItem: 'One of the chosen items does not exist.',
  cannotRunReport: 'One of these people cannot report on this data.',
  skillRetired: '“{{name}}” is retired, and can no longer be chosen.',
  skillMerged:
    '“{{name}}” has been merged into another skill. Search for its name to find that one.',
  sameSkill: 'Choose a different skill.',
  unknownLevel: 'This is not one of your organisation’s levels.',
  guessable: 'This is too easy to guess. Avoid common passwords, and your own name or address.',
  wrongCode: 'This code is not right, or has been used. Try the next one from your app.',
  handle:
    'Use 3 to 30 letters from a to z, digits, dots, hyphens or underscores, with a letter or digit at each end.',
  nameReserved: 'This name is reserved. Choose another.',
  ownPath: 'Choose a page on this site.',
  linkTarget:
    'Enter a web address that starts with https://, or a path on this site that starts with /.',
  secureUrl: 'Enter a web address that starts with https://, with no password in it.',
  extensionKey: 'Use small letters from a to z, digits, hyphens and underscores.',
  exposedModule: 'Enter a module as the manifest lists it, such as ./Page.',
  pageOrWidget: 'Name a module for a page, for a home widget, or for both.',
  jsonObject: 'Enter a JSON object, such as { "colour": "green" }.',
  jsonTooLong: 'This is too long. Let the extension fetch large data itself.',
  hostName: 'Enter a host name such as learn.example.com, with no https:// and no port.',
  hostWouldLockYouOut: 'Your own organisation would no longer answer at {{host}}.',
  microHasNoChildren: 'A micro organisation cannot have micro organisations of its own.',
  unknownTeam: 'No team has this name. Check it with your administrator.',
  addressRange: '“{{value}}” is not an IP address, or a range such as 192.0.2.0/24.',
  wouldLockYouOut: 'This would lock you out. Add your own address, {{address}}.',
  unknownProxy:
    'Requests arrive through a proxy at {{address}}, which hides who sent them. Add it to the server’s TRUSTED_PROXIES first.',
  needsProvider: 'Set up a single sign-on provider and switch it on first.',
  needsEmergencyPassword:
    'Someone who manages sign-in and has a password must switch this on, so that there is a way in when the provider fails.',
  contentTypes: 'Enter types such as application/pdf or image/*, one on each line.',
  needsFontFile: 'Upload the font file first.',
  placeMissing: 'The text must keep {{place}}.',
  placeUnknown: 'This text cannot use {{place}}.',
  unknownText: 'No text has this key.',
  defaultNotOffered: 'The organisation’s own language must be among those offered.',
  domain: 'Enter domains such as example.com, one on each line.',
  domainNotAllowed: 'Use your work address. This domain is not accepted here.',
  signUpOpenToAll:
    'Anyone on the internet could join. Name the allowed domains, or require approval.',
  progressUrl:
    'Enter a web address with {course} in its path or query, and {email} or {employeeId}.',
  dateNotAfterToday: 'Choose a day after today.',
  nobodyChosen: 'Choose at least one group or person.',
  noQuestions: 'Add at least one question.',
  twoOptions: 'Give at least two options.',
  oneRightAnswer: 'Mark which one answer is right.',
  noRightAnswer: 'Mark at least one answer as right.',
  poolTooSmall: 'This is more than the number of questions in the pool, which is {{size, number}}.',
  answerDoesNotFit: 'This is not a possible answer to that question.',
  feedbackNeeded: 'Say what should change before you send it back.',
  clockTime: 'Enter a time such as 09:30.',
  timePassed: 'This time has already passed.',
  timeSkipped: 'This time does not exist on that day, because the clocks go forward.',
  endsAtStart: 'A meeting cannot end at the time that it starts.',
  meetingsOverlap: 'This starts before the previous meeting has ended.',
  meetingOver: 'This meeting would already be over.',
  fieldNotUsed: 'Your organisation does not use this field.',
  skillNotHeld: 'Choose only skills that you hold. Add any other to My skills first.',
  notOfferedByMentor: 'This mentor does not offer that.',
  placeOrLink: 'Give a location, a room or address, or a meeting link.',
  belowBooked: 'The number of seats already booked is {{booked, number}}. Remove someone first.',
  onRoster: '{{name}} has booked this class. Remove them from its roster first.',
  cannotBePublic: 'This content cannot be made public.',
  wrongKindOfFile: 'This kind of file cannot be used here.',
  lengthUnknown: 'The length of this recording is not known, so it may not be playable.',
  wrongPassword: 'This is not your current password.',
} as const;

export type FieldErrorCode = keyof typeof fieldErrorMessages;

export interface FieldError {
  field: string;
  code: FieldErrorCode;
  params: MessageParams;
  message: string;
}

export function fieldError(
  field: string,
  code: FieldErrorCode,
  params: MessageParams = {},
): FieldError {
  return { field, code, params, message: fill(fieldErrorMessages[code], params) };
}

/** Checks a value. The server and the forms both use this, so they report the same faults. */
export function validate<Schema extends z.ZodType>(
  schema: Schema,
  value: unknown,
): { data: z.output<Schema>; errors?: undefined } | { errors: FieldError[] } {
  const result = schema.safeParse(value, { reportInput: true });
  if (result.success) return { data: result.data };
  return {
    errors: result.error.issues.map((issue) =>
      fieldError(issue.path.join('.'), ...describe(issue)),
    ),
  };
}

const isCode = (text: string): text is FieldErrorCode => Object.hasOwn(fieldErrorMessages, text);

function describe(issue: z.core.$ZodIssue): [FieldErrorCode, MessageParams?] {
  if (issue.code !== 'custom' && (issue.input ?? '') === '') return ['required'];
  // A schema chooses its own text by giving one of our codes as its error.
  if (isCode(issue.message)) return [issue.message];

  switch (issue.code) {
    case 'invalid_type':
      return ['wrongType', { expected: issue.expected }];
    case 'invalid_value':
      return ['notAnOption', { options: issue.values.map(String).join(', ') }];
    case 'too_small':
      if (issue.origin === 'array') return ['required'];
      return [issue.origin === 'string' ? 'tooShort' : 'tooSmall', { min: Number(issue.minimum) }];
    case 'too_big':
      if (issue.origin === 'array') return ['tooMany', { max: Number(issue.maximum) }];
      return [issue.origin === 'string' ? 'tooLong' : 'tooLarge', { max: Number(issue.maximum) }];
    default:
      return ['invalid'];
  }
}
