import { isDeepStrictEqual } from 'node:util';
import type { ICalEventData } from 'ical-generator';
import { sql, type Selectable } from 'kysely';
import type { CheckedInput } from '#contract/endpoint.ts';
import type * as contract from '#contract/mentorships.ts';
import { calendarUid, notify } from '#modules/notifications/api.ts';
import { momentsOf } from '#platform/clock-times.ts';
import type { Context, UserContext } from '#platform/context.ts';
import type { Tables } from '#platform/db/kysely.ts';
import { ownUrl } from '#platform/own-urls.ts';
import { found, invalidField, Problem } from '#platform/problem.ts';
import { limits } from '#rules/limits.ts';
import { mentorshipLimits, sides } from '#rules/mentorship.ts';
import { paths } from '#rules/paths.ts';
import { periodParam } from '#rules/periods.ts';
import { addressTo, mentorshipMeeting, type Pair } from './notices.ts';
import { act, refuseIfFull } from './policy.ts';

type Meeting = Selectable<Tables['mentorshipMeetings']>;
type Fields = CheckedInput<typeof contract.addMentorshipMeeting>;

const calendarKey = ({ id }: Meeting) => `mentorship-meeting-${id}`;

/** Both people get the invitation, so that it also reaches the calendar of the one who made the change. */
async function invite(
  ctx: Context,
  pair: Pair,
  meeting: Meeting,
  variant: 'planned' | 'changed' | 'cancelled',
) {
  const when = { start: meeting.startsAt.toISOString(), end: meeting.endsAt.toISOString() };
  for (const side of sides) {
    const { name, ...address } = await addressTo(ctx, pair, side);
    await notify(ctx, mentorshipMeeting, {
      ...address,
      key: `${meeting.id} ${meeting.version} ${side}`,
      includesActor: true,
      params: { variant, name, when: periodParam(when, meeting.timeZone) },
      calendar: {
        key: calendarKey(meeting),
        title: meeting.title,
        when,
        location: meeting.place,
        sequence: meeting.version,
        isCancelled: meeting.isCancelled,
      },
    });
  }
}

function toRow({ clock }: Context, { title, timeZone, place, ...times }: Fields) {
  const moments = momentsOf(times, timeZone);
  if (moments.endsAt <= clock.now()) throw invalidField('day', 'meetingOver');
  return { ...moments, title, timeZone, place };
}

async function findComing({ db, clock }: Context, mentorshipId: number, id: number) {
  const meeting = found(
    await db
      .selectFrom('mentorshipMeetings')
      .selectAll()
      .where((eb) => eb.and({ id, mentorshipId }))
      .executeTakeFirst(),
  );
  if (meeting.isCancelled || meeting.endsAt <= clock.now()) throw new Problem('meetingClosed');
  return meeting;
}

export const addMeeting = (outer: UserContext, fields: Fields) =>
  act(outer, fields.id, 'edit', async (ctx, pair) => {
    await refuseIfFull(ctx, 'mentorshipMeetings', pair.id, mentorshipLimits.meetings);
    const meeting = await ctx.db
      .insertInto('mentorshipMeetings')
      .values({ ...toRow(ctx, fields), mentorshipId: pair.id })
      .returningAll()
      .executeTakeFirstOrThrow();
    await invite(ctx, pair, meeting, 'planned');
    return { id: meeting.id };
  });

export const updateMeeting = (
  outer: UserContext,
  fields: CheckedInput<typeof contract.updateMentorshipMeeting>,
) =>
  act(outer, fields.id, 'edit', async (ctx, pair) => {
    const before = await findComing(ctx, pair.id, fields.meetingId);
    if (before.version !== fields.version) throw new Problem('editConflict');
    const row = toRow(ctx, fields);
    if (isDeepStrictEqual({ ...before }, { ...before, ...row })) return;
    const changes = { ...row, version: before.version + 1 };
    await ctx.db
      .updateTable('mentorshipMeetings')
      .set(changes)
      .where('id', '=', before.id)
      .execute();
    await invite(ctx, pair, { ...before, ...changes }, 'changed');
  });

/** Cancels one meeting, or else all that have not begun. */
export async function cancelComing(ctx: Context, pair: Pair, meetingId?: number): Promise<void> {
  const cancelled = await ctx.db
    .updateTable('mentorshipMeetings')
    .set({ isCancelled: true, version: sql`version + 1` })
    .where((eb) => eb.and({ mentorshipId: pair.id, isCancelled: false }))
    .where((eb) => (meetingId ? eb('id', '=', meetingId) : eb('startsAt', '>', ctx.clock.now())))
    .returningAll()
    .execute();
  for (const meeting of cancelled) await invite(ctx, pair, meeting, 'cancelled');
}

export const cancelMeeting = (
  outer: UserContext,
  { id, meetingId }: { id: number; meetingId: number },
) =>
  act(outer, id, 'edit', async (ctx, pair) => {
    await findComing(ctx, id, meetingId);
    await cancelComing(ctx, pair, meetingId);
  });

/** The actor's coming meetings, under the ids that their invitations have. */
export async function listMeetingEvents(ctx: UserContext): Promise<ICalEventData[]> {
  const meetings = await ctx.db
    .selectFrom('mentorshipMeetings as meeting')
    .innerJoin('mentorships', 'mentorships.id', 'mentorshipId')
    .selectAll('meeting')
    .where((eb) => eb.or({ mentorId: ctx.actor.id, menteeId: ctx.actor.id }))
    .where('isCancelled', '=', false)
    .where('endsAt', '>', ctx.clock.now())
    .orderBy('startsAt')
    .limit(limits.pageSize)
    .execute();
  const events = [];
  for (const meeting of meetings)
    events.push({
      id: await calendarUid(ctx, calendarKey(meeting)),
      sequence: meeting.version,
      summary: meeting.title,
      location: meeting.place,
      start: meeting.startsAt,
      end: meeting.endsAt,
      url: ownUrl(ctx, paths.mentorship(meeting.mentorshipId)).href,
      stamp: ctx.clock.now(),
    });
  return events;
}
