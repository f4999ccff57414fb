export const extensionProblems = {} as const;
