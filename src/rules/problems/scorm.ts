export const scormProblems = {
  scormNotZip: [
    422,
    'This is not a zip. Upload the SCORM package as the authoring tool exported it.',
  ],
  scormNoManifest: [
    422,
    'This zip is not a SCORM course: it has no imsmanifest.xml. Export it for an LMS, as SCORM 1.2 or 2004.',
  ],
  scormOtherStandard: [
    422,
    'This course was exported for {{standard}}. Export it again as SCORM 1.2 or 2004.',
  ],
  scormSeveralCourses: [
    422,
    'This zip holds other packages ({{total, number}}). Unpack it, and import each by itself.',
  ],
  scormManifestUnreadable: [422, 'The manifest, imsmanifest.xml, cannot be read: {{cause}}'],
  scormManifestTooLarge: [413, 'The manifest is larger than the limit of {{limit}} MB.'],
  scormTooManyItems: [413, 'The course has more than the limit of {{limit, number}} items.'],
  scormUnplayable: [422, 'The course cannot be played. {{cause}}'],
  scormNotReady: [409, 'This package has not been imported yet.'],
  scormNoFreshStart: [
    409,
    'This course cannot be started again. Ask its author for a fresh attempt.',
  ],
  scormNothingToReset: [409, 'This attempt is already over.'],
  scormTokenInvalid: [401, 'This visit to the course has expired. Open the course again.'],
  scormOpenElsewhere: [
    409,
    'The course has been opened somewhere else, and your progress is now saved from there.',
  ],
  scormAttemptEnded: [409, 'This attempt has ended. Open the course again to start the next.'],
  scormSaveTooLarge: [413, 'The course keeps more than the limit of {{limit, number}} characters.'],
} as const;
