/** Refusals of uploads, downloads and pictures. The capitalised codes are the specification's own. */
export const mediaProblems = {
  FileNameIsTooLong: [
    422,
    'The file’s name is too long. It can have at most {{limit}} characters.',
  ],
  FileHasDoubleExtension: [422, 'The file’s name has a double extension. Rename it and try again.'],
  NotAValidFileType: [422, 'This is not a valid file type.'],
  FileIsProcessingPleaseWait: [409, 'The file is processing. Please wait.'],
  MalwareDetected: [403, 'Malware was detected in this file, so it has been removed.'],
  fileUnscanned: [
    403,
    'This file is too large to be scanned for malware, and your organisation does not allow unscanned files.',
  ],
  fileNotAsNamed: [422, 'The file’s name ends in .{{extension}}, but that is not what it holds.'],
  fileNotAvailable: [404, 'This file does not exist, or is not open to you.'],
  captionsUnreadable: [422, 'No captions could be read in this file. Use a WebVTT or SRT file.'],
  oneFileAtATime: [422, 'Send one file at a time.'],
  uploadInterrupted: [400, 'The upload was interrupted, and nothing was stored.'],
  uploadSourceOff: [403, 'Your organisation has switched off this way of adding files.'],
  uploadAddressInvalid: [403, 'This upload address has expired or has been used. Ask for another.'],
  uploadsUnused: [
    429,
    'You have {{limit, number}} MB of uploads that nothing uses. Use them, or wait a day for them to expire.',
  ],
  rangeOutsideFile: [416, 'The range that was asked for is outside the file.'],
  fileStoreUnavailable: [503, 'The file store cannot be reached. Try again in a moment.'],

  addressRefused: [422, '{{host}} did not give a file. It answered with status {{status}}.'],
  addressIsPage: [422, 'This address leads to a web page, and not to a file.'],
  driveLinkNotShared: [
    422,
    '{{drive}} did not give the file. Share it with anyone who has the link, and try again.',
  ],
  driveLinkIsFolder: [422, 'This link is to a folder. Share one file instead.'],

  pictureNotJpegOrPng: [422, 'Uploaded images must be JPEG or PNG files'],
  pictureTooHeavy: [413, 'JPEG or PNG images must be smaller than 5 MB'],
  pictureTooSmall: [422, 'The image must be at least {{width}} by {{height}} pixels.'],
  pictureUnreadable: [422, 'This image is damaged, and cannot be shown.'],
  pictureInvalid: [422, 'This picture cannot be used. Choose it again.'],
  stockNotSetUp: [409, 'Photo search has not been set up: this server has no Unsplash key.'],
  stockKeyRefused: [502, 'Unsplash refused this server’s key.'],
  stockLimitReached: [429, 'This hour’s searches of Unsplash are used up. Try again later.'],
  stockUnavailable: [502, 'Unsplash did not answer as expected. Try again in a moment.'],
} as const;
