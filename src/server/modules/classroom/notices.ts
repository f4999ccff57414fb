import { sql } from 'kysely';
import { notify } from '#modules/notifications/api.ts';
import type { Context } from '#platform/context.ts';
import type { NotificationKind } from '#platform/module.ts';
import type { Obstacle } from '#rules/classes.ts';
import { paths } from '#rules/paths.ts';
import { periodParam, type Period } from '#rules/periods.ts';
import { comingMeetings, entryOf, type Meeting } from './calendar.ts';
import type { FoundClass } from './find-class.ts';

type Invitation = 'booked' | 'promoted' | 'teaching' | 'changed';
type Withdrawal = 'left' | 'removed' | 'finished' | 'relieved' | 'cancelled' | 'dropped';

export const classBooking: NotificationKind<{
  variant: Invitation | Withdrawal | 'further';
  title: string;
  when: string;
  number: number;
  quote: string;
}> = { key: 'classBooking', mail: 'immediate' };

export const classLine: NotificationKind<{
  variant: Obstacle | 'waiting' | 'changed' | 'removed' | 'cancelled' | 'begun';
  title: string;
  when: string;
  other: string;
  quote: string;
}> = { key: 'classLine', mail: 'immediate' };

export const classMarked: NotificationKind<{ variant: 'attended' | 'no_show'; title: string }> = {
  key: 'classMarked',
  mail: 'immediate',
};

export const whenOf = ({ timeZone }: FoundClass, { start, end }: Period) =>
  periodParam({ start: new Date(start).toISOString(), end: new Date(end).toISOString() }, timeZone);

async function nextSequence({ db }: Context, classId: number): Promise<number> {
  const { sequence } = await db
    .updateTable('classes')
    .set({ sequence: sql`sequence + 1` })
    .where('id', '=', classId)
    .returning('sequence')
    .executeTakeFirstOrThrow();
  return sequence;
}

interface Telling {
  to: number[];
  /** Otherwise all that are not over. */
  meetings?: Meeting[];
  quote?: string;
}

/** Mail programs take one event from a mail, so each meeting has a notice of its own. The first says why. */
async function tellOfMeetings(
  ctx: Context,
  held: FoundClass,
  variants: [first: Invitation | Withdrawal, later: 'further' | 'changed' | 'dropped'],
  { to, meetings = comingMeetings(ctx, held), quote = '' }: Telling,
) {
  if (to.length === 0 || meetings.length === 0) return;
  const { title } = held.card;
  const sequence = await nextSequence(ctx, held.id);
  for (const [index, meeting] of meetings.entries()) {
    await notify(ctx, classBooking, {
      key: `${held.id} ${sequence} ${meeting.number}`,
      to,
      includesActor: true,
      params: {
        variant: variants[index === 0 ? 0 : 1],
        title,
        when: whenOf(held, meeting),
        number: meeting.number,
        quote: index === 0 ? quote : '',
      },
      path: paths.classes(held.card),
      calendar: {
        ...entryOf(ctx, held, title, meeting),
        sequence,
        isCancelled: variants[1] === 'dropped',
      },
    });
  }
}

/** Puts meetings into people's calendars, or updates them there. */
export const invite = (ctx: Context, held: FoundClass, why: Invitation, telling: Telling) =>
  tellOfMeetings(ctx, held, [why, why === 'changed' ? why : 'further'], {
    quote: held.note,
    ...telling,
  });

/** Takes meetings out of people's calendars. */
export const uninvite = (ctx: Context, held: FoundClass, why: Withdrawal, telling: Telling) =>
  tellOfMeetings(ctx, held, [why, 'dropped'], telling);

/** For people in line, who have nothing in their calendars. */
export async function tellLine(
  ctx: Context,
  held: FoundClass,
  variant: Obstacle | 'waiting' | 'changed' | 'removed' | 'cancelled' | 'begun',
  { to, other = '', quote = '', key }: Telling & { other?: string; key?: string },
) {
  const [meeting] = comingMeetings(ctx, held);
  if (to.length === 0 || !meeting) return;
  await notify(ctx, classLine, {
    key: `${held.id} ${key ?? (await nextSequence(ctx, held.id))}`,
    to,
    params: { variant, title: held.card.title, when: whenOf(held, meeting), other, quote },
    path: paths.classes(held.card),
  });
}
