/** Refusals about outside providers and their courses. */
export const courseSourceProblems = {
  notFromCatalogue: [
    409,
    'An external course comes from its source’s catalogue. Use a link instead.',
  ],
  catalogueImportRunning: [409, 'This source’s catalogue is being imported. Wait for that to end.'],
  sourceCannotIdentify: [
    409,
    '{{name}} knows people by an e-mail address or employee id that your account lacks. Tell your administrator.',
  ],
  sourceRefused: [422, '{{name}} answered with status {{status}} when asked for your progress.'],
  sourceUnreadable: [422, '{{name}} sent an answer about your progress that could not be read.'],
  pushKeyInvalid: [
    401,
    'This key is not the source’s, or the source is not set to report progress.',
  ],
  pushedCourseUnknown: [404, 'The source has no course with this id. Import its catalogue first.'],
  pushedPersonUnknown: [404, 'Nobody here has this e-mail address or employee id.'],
} as const;
