import type * as contract from '#contract/classes.ts';
import type { CheckedInput } from '#contract/endpoint.ts';
import { recordAudit } from '#modules/audit/api.ts';
import { findEditableCard } from '#modules/content/api.ts';
import { transaction, type Context } from '#platform/context.ts';
import { Problem } from '#platform/problem.ts';
import { comingMeetings, type Meeting } from './calendar.ts';
import { checkClass } from './check-class.ts';
import { findClass, instructorIdsOf, lockClasses, placeOf, type FoundClass } from './find-class.ts';
import { invite, tellLine, uninvite } from './notices.ts';
import { findEditableClass } from './policy.ts';
import { peopleIn, selectSeats } from './seats.ts';
import { promote } from './waiting-list.ts';

type Times = Awaited<ReturnType<typeof checkClass>>;

function columnsOf(fields: contract.ClassFields, { startsAt, endsAt }: Times) {
  const { timeZone, locationId, room, meetingUrl, note, capacity, cutOffHours } = fields;
  return { timeZone, locationId, room, meetingUrl, note, capacity, cutOffHours, startsAt, endsAt };
}

async function writeLists(ctx: Context, classId: number, instructorIds: number[], times: Times) {
  await ctx.db.deleteFrom('classMeetings').where('classId', '=', classId).execute();
  await ctx.db.deleteFrom('classInstructors').where('classId', '=', classId).execute();
  await ctx.db
    .insertInto('classMeetings')
    .values(
      times.meetings.map(({ startsAt, endsAt }, index) => ({
        classId,
        number: index + 1,
        startsAt,
        endsAt,
      })),
    )
    .execute();
  await ctx.db
    .insertInto('classInstructors')
    .values(instructorIds.map((personId) => ({ classId, personId })))
    .execute();
}

const audit = (ctx: Context, action: 'scheduled' | 'changed' | 'cancelled', held: FoundClass) =>
  recordAudit(ctx, `class.${action}`, {
    details: {
      cardId: held.cardId,
      classId: held.id,
      startsAt: held.startsAt.toISOString(),
      instructorIds: instructorIdsOf(held),
      capacity: held.capacity,
    },
    personal: { title: held.card.title },
  });

export function scheduleClass(outer: Context, input: CheckedInput<typeof contract.scheduleClass>) {
  return transaction(outer, async (ctx) => {
    await lockClasses(ctx);
    const card = await findEditableCard(ctx, input.id);
    if (card.cardType !== 'vilt') throw new Problem('cardNotAvailable');
    if (card.isDeleted) throw new Problem('cardIsDeleted');
    if (card.status === 'archived') throw new Problem('cardNotPublished');

    const times = await checkClass(ctx, input);
    const { id } = await ctx.db
      .insertInto('classes')
      .values({ cardId: card.id, ...columnsOf(input, times) })
      .returning('id')
      .executeTakeFirstOrThrow();
    await writeLists(ctx, id, input.instructorIds, times);

    const held = await findClass(ctx, id);
    await invite(ctx, held, 'teaching', { to: input.instructorIds });
    await audit(ctx, 'scheduled', held);
    return { id };
  });
}

export function updateClass(outer: Context, input: CheckedInput<typeof contract.updateClass>) {
  return transaction(outer, async (ctx) => {
    const { classId, version } = input;
    await lockClasses(ctx);
    const before = await findEditableClass(ctx, classId);
    if (before.phase === 'cancelled') throw new Problem('classCancelled');
    if (before.version !== version) throw new Problem('editConflict');

    const times = await checkClass(ctx, input, before);
    await ctx.db
      .updateTable('classes')
      .set({ ...columnsOf(input, times), version: version + 1 })
      .where('id', '=', classId)
      .execute();
    await writeLists(ctx, classId, input.instructorIds, times);

    const after = await findClass(ctx, classId);
    await tellOfChange(ctx, before, after);
    await promote(ctx, classId);
    await audit(ctx, 'changed', after);
  });
}

/** Only the meetings whose calendar entry differs are sent again. A new link is no such change, since entries do not hold it. */
async function tellOfChange(ctx: Context, before: FoundClass, after: FoundClass) {
  const [were, are] = [instructorIdsOf(before), instructorIdsOf(after)];
  await uninvite(ctx, before, 'relieved', { to: were.filter((id) => !are.includes(id)) });
  await invite(ctx, after, 'teaching', { to: are.filter((id) => !were.includes(id)) });

  const [old, coming] = [comingMeetings(ctx, before), comingMeetings(ctx, after)];
  const isAsBefore = ({ number, start, end }: Meeting) =>
    old.some((other) => other.number === number && other.start === start && other.end === end);
  const detailsOf = (held: FoundClass) =>
    JSON.stringify([placeOf(held), held.note, held.meetingUrl !== '', held.meetings.length]);
  const changed =
    detailsOf(before) === detailsOf(after) ? coming.filter((one) => !isAsBefore(one)) : coming;
  const dropped = old.filter(({ number }) => !coming.some((other) => other.number === number));

  const to = [
    ...(await peopleIn(ctx, after.id, 'booked')),
    ...are.filter((id) => were.includes(id)),
  ];
  await invite(ctx, after, 'changed', { to, meetings: changed });
  await uninvite(ctx, before, 'dropped', { to, meetings: dropped });
  if (changed.length > 0)
    await tellLine(ctx, after, 'changed', { to: await peopleIn(ctx, after.id, 'waiting') });
}

/** Its roster stays, to show who was booked. The caller holds `lockClasses`. */
export async function callOff(ctx: Context, held: FoundClass, quote: string): Promise<void> {
  await ctx.db
    .updateTable('classes')
    .set({ cancelledAt: ctx.clock.now(), cancellationNote: quote })
    .where('id', '=', held.id)
    .execute();
  const to = [...(await peopleIn(ctx, held.id, 'booked')), ...instructorIdsOf(held)];
  await uninvite(ctx, held, 'cancelled', { to, quote });
  await tellLine(ctx, held, 'cancelled', { to: await peopleIn(ctx, held.id, 'waiting'), quote });
  await audit(ctx, 'cancelled', held);
}

export function cancelClass(outer: Context, { classId, note }: { classId: number; note: string }) {
  return transaction(outer, async (ctx) => {
    await lockClasses(ctx);
    const held = await findEditableClass(ctx, classId);
    if (held.phase === 'cancelled') return;
    const attended = selectSeats(ctx)
      .select('seat.id')
      .where('class.id', '=', classId)
      .where('attendance', '=', 'attended');
    if (await attended.executeTakeFirst()) throw new Problem('classAttended');
    await callOff(ctx, held, note);
  });
}
