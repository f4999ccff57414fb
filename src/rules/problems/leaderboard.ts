/** Refusals about profiles and the leaderboard. */
export const leaderboardProblems = {
  profileSectionHidden: [403, 'This part of the profile is not shown to colleagues.'],
} as const;
