import { findEnrolment } from '#modules/learning/api.ts';
import type { NotificationKind } from '#platform/module.ts';

export const stepsRemain: NotificationKind<{ cardId: number; title: string }> = {
  key: 'stepsRemain',
  mail: 'immediate',
  stillHolds: async (ctx, personId, { cardId }) =>
    Boolean((await findEnrolment(ctx, personId, cardId))?.heldResult),
};
