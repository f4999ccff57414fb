/** Refusals about the registry of micro-frontends. */
export const extensionProblems = {
  extensionNotAvailable: [404, 'Could not get requested txp meta for mfe'],
  tooManyExtensions: [409, 'An organisation can have at most {{max}} extensions.'],
} as const;
