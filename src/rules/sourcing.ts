export const sourcingLimits = { compared: 4, filterItems: 10, note: 2000 } as const;

/** What stands for a candidate while names are hidden. */
export const candidateCode = (candidateId: number) =>
  candidateId.toString(36).toUpperCase().padStart(6, '0');
