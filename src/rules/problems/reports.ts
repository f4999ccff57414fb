/** Refusals of the report builder. */
export const reportProblems = {
  reportDataClosed: [403, 'This report is about data that you cannot report on.'],
  reportFieldClosed: [
    422,
    'This report is filtered or summed up by a field that has been deleted, or that you may not see.',
  ],
  reportTooSlow: [
    422,
    'This report was stopped after {{seconds, number}} s. Narrow it with a filter, such as a period.',
  ],
  tooManyReports: [409, 'You can keep at most {{max, number}} reports.'],
  tooManyExports: [429, 'Other exports are under way. Try again in a minute.'],
} as const;
