/** Why a skill is on someone's assessment. The first that applies names it. Only a manager is shown `requested_skill`, and never a goal. */
export const skillTypes = [
  'job_role_skill',
  'learning_goal_skill',
  'user_skill',
  'requested_skill',
] as const;
export type SkillType = (typeof skillTypes)[number];

/** A manager's rating carries their name. A peer's shows only in an average. */
export const raterRoles = ['peer', 'manager'] as const;
export type RaterRole = (typeof raterRoles)[number];

/** `rejected` is shown as declined. */
export const invitationStatuses = ['pending', 'completed', 'rejected', 'withdrawn'] as const;
export type InvitationStatus = (typeof invitationStatuses)[number];

export const ratingLimits = {
  skillsInRequest: 50,
  ratersInRequest: 20,
  invitationsInDay: 50,
  ratingsAtOnce: 500,
  daysToAnswer: 90,
  commentLength: 2000,
} as const;

/** How many skills the team's matrix shows at a time. */
export const matrixWidth = 5;
