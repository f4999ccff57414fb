export const billingProblems = {} as const;
