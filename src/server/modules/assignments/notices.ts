import { sql } from 'kysely';
import type { FoundCard } from '#modules/content/api.ts';
import { notify, retract } from '#modules/notifications/api.ts';
import { orgTimeZone, readSetting } from '#modules/org/api.ts';
import { findNames } from '#modules/people/api.ts';
import type { Context } from '#platform/context.ts';
import type { NotificationKind } from '#platform/module.ts';
import { paths } from '#rules/paths.ts';
import type { Decided } from './facts.ts';
import { selectOwed } from './obligations.ts';
import type { StoredAssignment } from './tables.ts';

/** Whoever assigns to more people than this follows them in a list, and is not told of each completion. */
export const mostFollowedByNotice = 100;

async function isOwed(ctx: Context, personId: number, { cardId }: { cardId: number }) {
  const owed = selectOwed(ctx)
    .select('duty.id')
    .where('duty.personId', '=', personId)
    .where('card.id', '=', cardId);
  return (await owed.executeTakeFirst()) !== undefined;
}

/** One calendar entry for each card. Each later one replaces it, or cancels it. */
export async function dueEntry(
  ctx: Context,
  card: { id: number; title: string },
  day: string,
  isCancelled = false,
) {
  const { sequence } = await ctx.db
    .selectNoFrom(sql<number>`nextval('due_entry_sequence')`.as('sequence'))
    .executeTakeFirstOrThrow();
  return { key: `card-${card.id}-due`, title: card.title, when: { day }, sequence, isCancelled };
}

type AboutCard = { cardId: number; name: string; title: string };

export const assignmentReceived: NotificationKind<
  AboutCard & {
    assignmentId: number;
    quote: string;
    variant: '' | 'due';
    dueDate: string;
    dueZone: string;
  }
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
  access: ['LEAD_TEAM', 'MANAGE_ASSIGNMENTS', 'MANAGE_UNIT_ASSIGNMENTS'],
  mail: 'daily',
};

const nameOf = async (ctx: Context, id: number) => (await findNames(ctx, [id])).get(id) ?? '';

/** `dueDate` is that of the calendar entry to cancel, if they had one. */
export async function tellWithdrawn(
  ctx: Context,
  card: FoundCard,
  { key, by, to, dueDate }: { key: string; by: number; to: number[]; dueDate: string | null },
): Promise<void> {
  await notify(ctx, assignmentWithdrawn, {
    key,
    to,
    params: { cardId: card.id, name: await nameOf(ctx, by), title: card.title },
    path: paths.card(card),
    calendar: dueDate ? await dueEntry(ctx, card, dueDate, true) : undefined,
  });
}

const idsOf = (people: Decided[]) => people.map(({ personId }) => personId);

export async function tellOfChanges(
  ctx: Context,
  assignment: StoredAssignment,
  card: FoundCard,
  changes: Decided[],
) {
  const { id: assignmentId, assignedBy, withdrawnBy, message: quote } = assignment;
  const ended = changes.filter(
    ({ duty, change }) =>
      duty?.status === 'open' && (change?.status === 'withdrawn' || change?.status === 'lapsed'),
  );
  if (ended.length > 0)
    await retract(ctx, assignmentReceived, { about: { assignmentId }, from: idsOf(ended) });
  const freed = withdrawnBy ? ended.filter(({ otherDue }) => otherDue === null) : [];
  for (const [dueDate, people] of Map.groupBy(freed, ({ duty }) => duty?.dueDate ?? null)) {
    const key = `all ${assignmentId} ${dueDate}`;
    await tellWithdrawn(ctx, card, {
      key,
      dueDate,
      by: withdrawnBy ?? assignedBy,
      to: idsOf(people),
    });
  }

  const news = Map.groupBy(
    changes.filter(({ isNews }) => isNews),
    ({ add, change }) => (add ?? change)?.dueDate ?? '',
  );
  if (news.size === 0) return;
  const about = {
    assignmentId,
    quote,
    cardId: card.id,
    title: card.title,
    name: await nameOf(ctx, assignedBy),
  };
  const orgZone = await readSetting(ctx, orgTimeZone);
  for (const [dueDate, all] of news) {
    const calendar = dueDate ? await dueEntry(ctx, card, dueDate) : undefined;
    const byZone = Map.groupBy(all, ({ zone }) => (dueDate ? (zone ?? orgZone) : ''));
    for (const [dueZone, people] of byZone) {
      await notify(ctx, assignmentReceived, {
        key: `${assignmentId} ${dueDate} ${dueZone}`,
        to: idsOf(people),
        params: { ...about, dueDate, dueZone, variant: dueDate ? 'due' : '' },
        path: paths.card(card),
        calendar,
      });
    }
  }
}
