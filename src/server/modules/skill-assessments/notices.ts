import type { NotificationKind } from '#platform/module.ts';

export const ratingAsked: NotificationKind<{
  variant: 'asked' | 'reminded';
  invitationId: number;
  name: string;
  quote: string;
  dueDate: string;
  dueZone: string;
}> = { key: 'skillRatingAsked', feature: 'skillAssessment', mail: 'immediate' };

/** Nobody is told of one peer's ratings. */
export const ratingAnswered: NotificationKind<
  { variant: 'averaged' } | { variant: 'declined' | 'reviewed'; name: string; quote: string }
> = { key: 'skillRatingAnswered', feature: 'skillAssessment', mail: 'immediate' };
