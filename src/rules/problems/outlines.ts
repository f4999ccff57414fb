/** Refusals about courses, pathways and journeys. */
export const outlineProblems = {
  stepLocked: [403, 'Complete what comes before this first.'],
  stepBehindGate: [403, 'This opens once the steps before its course or pathway are done.'],
  weekNotOpen: [403, 'This is in a week that has not opened yet.'],
  nothingToRetake: [409, 'There is no need to take this again.'],
  alreadyInOutline: [409, '“{{title}}” already has it.'],
  lessonInUse: [409, 'Take this lesson out of the course first.'],
} as const;
