/** Refusals about CVs and other documents that skills are detected in. */
export const detectionProblems = {
  documentNotSupported: [422, 'This is not a PDF or a Word document (docx).'],
  documentOldWord: [
    422,
    'This is an old or password-protected Word file. Save it as docx or PDF, with no password.',
  ],
  documentHasPassword: [422, 'This PDF needs a password. Save a copy without one, and try again.'],
  documentHasNoText: [
    422,
    'This file holds no text, and may be a scan or a picture. Use the original document, or paste its text.',
  ],
  documentTooManyPages: [413, 'The document has more than the limit of {{limit}} pages.'],
  documentTooLong: [413, 'The document has more than the limit of {{limit, number}} characters.'],
  documentTooComplex: [422, 'This document is too complex to read. Paste its text instead.'],
  documentReaderBusy: [503, 'Many documents are being read just now. Try again in a minute.'],
} as const;
