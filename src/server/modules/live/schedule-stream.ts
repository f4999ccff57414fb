import { sql } from 'kysely';
import type { CheckedInput } from '#contract/endpoint.ts';
import type * as contract from '#contract/live.ts';
import { cardChanged, findCard, openCard, type FoundCard } from '#modules/content/api.ts';
import { notify, retract, reword } from '#modules/notifications/api.ts';
import { fromNow } from '#platform/clock.ts';
import { transaction, type Context, type UserContext } from '#platform/context.ts';
import { Problem } from '#platform/problem.ts';
import { liveLimits } from '#rules/live.ts';
import { paths } from '#rules/paths.ts';
import { finishBroadcast, hostName } from './broadcast.ts';
import { lockStream, partOf } from './find-stream.ts';
import { scheduleOf } from './kind.ts';
import * as notices from './notices.ts';
import type { StoredStream } from './tables.ts';

export const mayBeRemindedOf = (ctx: Context, stream: StoredStream) =>
  stream.status === 'upcoming' &&
  stream.isAnnounced &&
  stream.endsAt !== null &&
  stream.endsAt > ctx.clock.now();

/** Keeps a stream, and all that people have been told of it, in step with its card. */
export const followCard = cardChanged.subscribe({
  name: 'live.follow-card',
  inTransaction: true,
  async run(ctx, { cardId }) {
    const own = ctx.db.selectFrom('streams').select('cardId').where('cardId', '=', cardId);
    if (!(await own.executeTakeFirst())) return;

    const card = await findCard(ctx, cardId);
    const stream = await lockStream(ctx, cardId);
    if (stream.status === 'upcoming') await announce(ctx, card, stream);
    else if (stream.status === 'live' && !card.isLive) await finishBroadcast(ctx, stream);
  },
});

async function announce(ctx: Context, card: FoundCard, before: StoredStream): Promise<void> {
  const { id: cardId, title, isLive } = card;
  const part = partOf(card);
  const { startsAt = null, endsAt = null } = (isLive && scheduleOf(part)) || {};
  const after = await ctx.db
    .updateTable('streams')
    .set({ isAnnounced: isLive, title, startsAt, endsAt, timeZone: part.timeZone ?? 'UTC' })
    .where('cardId', '=', cardId)
    .returningAll()
    .executeTakeFirstOrThrow();
  const [was, is] = [notices.plannedPeriod(before), notices.plannedPeriod(after)];
  const reminded = notices.remindedOf(cardId);

  // Those who can no longer open it are told in the words that they already know.
  const staying = is
    ? notices.whoMayOpen(cardId, reminded)
    : sql`(select null::bigint where false)`;
  const dropped = await sql<{ personId: number }>`
    delete from stream_reminders where card_id = ${cardId} and person_id not in ${staying} returning person_id
  `.execute(ctx.db);
  const droppedIds = dropped.rows.map(({ personId }) => personId);
  if (droppedIds.length > 0 && mayBeRemindedOf(ctx, before))
    await notices.invite(ctx, card, before, 'cancelled', droppedIds);

  if (was?.when !== is?.when) await retract(ctx, notices.streamReminder, { about: { cardId } });
  if (!is) return retract(ctx, notices.streamScheduled, { keys: [cardId] });
  if (!mayBeRemindedOf(ctx, after)) return;
  if (was && (was.when !== is.when || before.title !== title))
    await notices.invite(ctx, card, after, 'changed', sql`(${reminded})`);

  const followers = notices.whoMayOpen(cardId, await notices.followersOfHost(ctx, card));
  const params = { cardId, title, when: is.when, name: await hostName(ctx, card) };
  await reword(ctx, notices.streamScheduled, cardId, params, followers);
  await notify(ctx, notices.streamScheduled, {
    key: cardId,
    to: followers,
    params,
    path: paths.stream(card),
  });
}

export function setStreamReminder(
  outer: UserContext,
  { id: cardId, isWanted }: CheckedInput<typeof contract.setStreamReminder>,
): Promise<void> {
  return transaction(outer, async (ctx) => {
    const card = await openCard(ctx, cardId, 'video_stream');
    const stream = await lockStream(ctx, cardId);
    const personId = ctx.actor.id;
    const isAhead = mayBeRemindedOf(ctx, stream);
    if (isWanted && !isAhead) throw new Problem('streamHasNoTime');

    const changed = isWanted
      ? await ctx.db
          .insertInto('streamReminders')
          .values({ cardId, personId })
          .onConflict((conflict) => conflict.doNothing())
          .returning('cardId')
          .executeTakeFirst()
      : await ctx.db
          .deleteFrom('streamReminders')
          .where('cardId', '=', cardId)
          .where('personId', '=', personId)
          .returning('cardId')
          .executeTakeFirst();
    if (changed && isAhead)
      await notices.invite(ctx, card, stream, isWanted ? 'added' : 'removed', [personId]);
  });
}

/** Tells the host, and those who asked, of each stream that is about to begin. */
export async function remindOfStreams(outer: Context): Promise<void> {
  const soon = await outer.db
    .selectFrom('streams')
    .select('cardId')
    .where('status', '=', 'upcoming')
    .where('startsAt', '>', outer.clock.now())
    .where('startsAt', '<=', fromNow(outer.clock, liveLimits.reminderMinutes, 'minutes'))
    .execute();

  for (const { cardId } of soon)
    await transaction(outer, async (ctx) => {
      const stream = await lockStream(ctx, cardId);
      const planned = notices.plannedPeriod(stream);
      if (!planned || stream.status !== 'upcoming') return;
      const card = await findCard(ctx, cardId);
      await notify(ctx, notices.streamReminder, {
        key: `${cardId} ${planned.period.start}`,
        to: notices.whoMayOpen(
          cardId,
          sql`${notices.remindedOf(cardId)} union select ${card.authorId}::bigint`,
        ),
        params: { cardId, title: card.title, when: planned.when },
        path: paths.stream(card),
      });
    });
}
