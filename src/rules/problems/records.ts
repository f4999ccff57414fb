/** Refusals about people's learning records. */
export const recordProblems = {
  ownRecord: [403, 'Nobody can change their own record. Ask another administrator.'],
  recordIsVoid: [409, 'This completion has been voided, and cannot be changed again.'],
  correctionChangesNothing: [400, 'Change the date, the score or the credit.'],
  completionAlreadyRecorded: [409, 'This person already has a completion of it on that day.'],
  noCourseColumn: [422, 'No column holds a course’s title or id. The columns are: {{columns}}.'],
  noDateColumn: [422, 'No column holds the date of completion. The columns are: {{columns}}.'],
  tooManyCourses: [
    422,
    'The file names more than {{limit, number}} different courses. Check which column holds the course.',
  ],
  importStopped: [
    409,
    'The import stopped part-way. {{cause}} What it recorded stays. Preview the file again to import the rest.',
  ],
  importFileGone: [410, 'The file was deleted after seven days. Upload it again.'],
} as const;
