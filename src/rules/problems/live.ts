export const liveProblems = {} as const;
