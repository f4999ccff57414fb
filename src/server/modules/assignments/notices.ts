import type { Context } from '#platform/context.ts';
import type { NotificationKind } from '#platform/module.ts';

/** Whoever assigns to more people than this follows them in a list, and is not told of each completion. */
export const mostFollowedByNotice = 100;

async function isOwed(
  { db }: Context,
  personId: number,
  { cardId }: { cardId: number },
): Promise<boolean> {
  const obligation = await db
    .selectFrom('obligations')
    .innerJoin('cards', 'cards.id', 'cardId')
    .select('obligations.id')
    .where('personId', '=', personId)
    .where('cardId', '=', cardId)
    .where('obligations.status', '=', 'open')
    .where('cards.status', '=', 'published')
    .executeTakeFirst();
  return obligation !== undefined;
}

/** One calendar entry for each card. A later assignment replaces it, and withdrawing one cancels it. */
export function dueEntry(
  card: { id: number; title: string },
  day: string,
  assignmentId: number,
  isCancelled = false,
) {
  return {
    key: `card-${card.id}-due`,
    title: card.title,
    when: { day },
    sequence: assignmentId * 2 + Number(isCancelled),
    isCancelled,
  };
}

type AboutCard = { cardId: number; name: string; title: string };

export const assignmentReceived: NotificationKind<
  AboutCard & { quote: string; variant: '' | 'due'; dueDate: string }
> = {
  key: 'assignmentReceived',
  feature: 'assignments',
  mail: 'immediate',
  stillHolds: isOwed,
};

export const assignmentWithdrawn: NotificationKind<AboutCard> = {
  key: 'assignmentWithdrawn',
  feature: 'assignments',
  mail: 'immediate',
  stillHolds: async (ctx, personId, params) => !(await isOwed(ctx, personId, params)),
};

export const assignmentCompleted: NotificationKind<AboutCard> = {
  key: 'assignmentCompleted',
  feature: 'assignments',
  access: ['LEAD_TEAM', 'MANAGE_ASSIGNMENTS'],
  mail: 'daily',
};
