import { sql } from 'kysely';
import type { CheckedInput } from '#contract/endpoint.ts';
import type * as contract from '#contract/live.ts';
import { cardSummary, isListedCard, isWithheld, openCard } from '#modules/content/api.ts';
import { isInOwnName } from '#modules/learning/api.ts';
import type { UserContext } from '#platform/context.ts';
import { pageFrom } from '#platform/db/sql.ts';
import { isProxy } from '#rules/standing.ts';
import { attendedPercent } from './attendance.ts';
import * as streams from './find-stream.ts';
import { mayBeRemindedOf } from './schedule-stream.ts';

export async function getStream(ctx: UserContext, { id }: { id: number }) {
  const card = await openCard(ctx, id, 'video_stream');
  const stream = await streams.findStream(ctx, id);
  const part = streams.partOf(card);
  const mine = sql`card_id = ${id} and person_id = ${ctx.actor.id}`;
  const own = await ctx.db
    .selectNoFrom([
      sql<boolean>`exists (select from stream_reminders where ${mine})`.as('hasReminder'),
      sql<
        number | null
      >`(select ${attendedPercent(stream)} from stream_attendance where ${mine})`.as('percent'),
    ])
    .executeTakeFirstOrThrow();

  const isHost = streams.isHostOf(ctx, card);
  const isPast = stream.status === 'past';
  const mayEnter = !isProxy(ctx.actor.standing) && !(await isWithheld(ctx, card));
  const isOpen = card.isLive && !isPast;
  const allowed = {
    host: isHost && isOpen,
    watch: mayEnter,
    remind: isInOwnName(ctx) && mayBeRemindedOf(ctx, stream),
    chat: mayEnter && isOpen && part.hasChat && isInOwnName(ctx),
    moderate: card.mayEdit,
  };
  return {
    ...stream,
    ...streams.describeStream(stream),
    isHost,
    busyStudio: (isHost && (await streams.findBusyStudio(ctx))?.studio) || null,
    isRecorded: stream.status === 'upcoming' ? part.isRecorded : stream.isRecorded,
    hasChat: part.hasChat,
    completionPercent: part.completionPercent,
    hasReminder: own.hasReminder,
    isSettling: isPast && !stream.isSettled,
    attendedPercent: isPast ? own.percent : null,
    recordingFailure: card.mayEdit ? stream.recordingFailure : null,
    actions: (['host', 'watch', 'remind', 'chat', 'moderate'] as const).filter(
      (action) => allowed[action],
    ),
  };
}

export async function listStreams(
  ctx: UserContext,
  { when, ...paging }: CheckedInput<typeof contract.listStreams>,
) {
  const all = ctx.db
    .selectFrom('streams')
    .innerJoin('cards as card', 'card.id', 'streams.cardId')
    .innerJoin('people as host', 'host.id', 'card.authorId')
    .select([cardSummary.as('card'), 'host.id as hostId', 'host.name as hostName'])
    .select(['uuid', 'streams.status', 'startsAt', 'endsAt', 'startedAt'])
    .where(isListedCard(ctx));
  // One that never took place stays in its host's list, to be held late, moved or put away.
  const isComing = sql<boolean>`(streams.status = 'live' or streams.status = 'upcoming' and (
    ends_at is null or ends_at > ${ctx.clock.now()} or card.author_id = ${ctx.actor.id}
  ))`;
  const query =
    when === 'past'
      ? all.where('streams.status', '=', 'past').orderBy('startedAt', 'desc')
      : all.where(isComing).orderBy('startedAt').orderBy('startsAt');

  const { items, total } = await pageFrom(query.orderBy('card.id'), paging);
  return {
    total,
    items: items.map(({ card, hostId, hostName, ...stream }) => ({
      ...card,
      host: { id: hostId, name: hostName },
      stream: { ...stream, ...streams.describeStream(stream) },
    })),
  };
}
