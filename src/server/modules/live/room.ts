import { setTimeout as pause } from 'node:timers/promises';
import { sql } from 'kysely';
import type { Room } from '#contract/live.ts';
import { isBlocked, speaker } from '#modules/social/api.ts';
import type { Context, UserContext } from '#platform/context.ts';
import { byName } from '#platform/db/sql.ts';
import type { Exchange } from '#platform/http/exchange.ts';
import { liveLimits } from '#rules/live.ts';
import { enterStream, findStream, isHostPresent, partOf, presentSince } from './find-stream.ts';

/** Someone who goes without a word causes no signal. */
const lookEveryMs = 10_000;

const topicOf = (ctx: Context, cardId: number) => `room:${ctx.org.schema}:${cardId}`;

/** Tells every process that what `getStreamRoom` says has changed. */
export const announceRoom = (ctx: Context, cardId: number) =>
  ctx.services.signals.send(ctx, topicOf(ctx, cardId), '');

async function readRoom(ctx: Context, cardId: number) {
  const stream = await findStream(ctx, cardId);
  const { viewers } = await ctx.db
    .selectFrom('streamAttendance')
    .select(sql<number>`count(*)`.as('viewers'))
    .where('cardId', '=', cardId)
    .where('seenAt', '>=', presentSince(ctx, 'viewer'))
    .executeTakeFirstOrThrow();
  const latest = await ctx.db
    .selectFrom('streamMessages as message')
    .innerJoin('people as person', 'person.id', 'message.authorId')
    .select(['message.id', 'text', 'sentAt', speaker.as('author')])
    .where('cardId', '=', cardId)
    .where(sql<boolean>`not is_removed and not ${isBlocked}`)
    .orderBy('message.id', 'desc')
    .limit(liveLimits.messagesShown)
    .execute();
  const muted = await ctx.db
    .selectFrom('streamMutes')
    .innerJoin('people', 'people.id', 'streamMutes.personId')
    .select(['id', 'name'])
    .where('cardId', '=', cardId)
    .orderBy(byName('name'))
    .execute();
  return {
    status: stream.status,
    isHostPresent: isHostPresent(ctx, stream),
    viewers: stream.status === 'live' ? viewers : 0,
    messages: latest
      .toReversed()
      .map((message) => ({ ...message, sentAt: message.sentAt.toISOString() })),
    muted,
  };
}

type Snapshot = Awaited<ReturnType<typeof readRoom>>;
type Watcher = (snapshot: Snapshot) => void;

/** One stream's watchers in this process. One reading serves them all, and readings come one at a time, so in order. */
function openRoom(ctx: Context, cardId: number) {
  const watchers = new Set<Watcher>();
  const newcomers = new Set<Watcher>();
  let [isStale, isReading, told] = [false, false, ''];

  async function read() {
    isReading = true;
    while (isStale && watchers.size > 0) {
      isStale = false;
      try {
        const snapshot = await readRoom(ctx, cardId);
        const now = JSON.stringify(snapshot);
        for (const watcher of now === told ? newcomers : watchers) watcher(snapshot);
        newcomers.clear();
        told = now;
      } catch (err) {
        ctx.log.warn({ err }, 'a stream’s room could not be read');
      }
      // The larger the audience, the more changes are gathered into one update.
      await pause(Math.min(2000, 2 * watchers.size));
    }
    isReading = false;
  }

  function refresh() {
    isStale = true;
    if (!isReading) void read();
  }

  const stopListening = ctx.services.signals.on(topicOf(ctx, cardId), refresh);
  const timer = setInterval(refresh, lookEveryMs);
  return {
    join(watcher: Watcher) {
      watchers.add(watcher);
      newcomers.add(watcher);
      refresh();
    },
    /** Returns whether the room is now empty, and so closed. */
    leave(watcher: Watcher): boolean {
      watchers.delete(watcher);
      newcomers.delete(watcher);
      if (watchers.size > 0) return false;
      stopListening();
      clearInterval(timer);
      return true;
    },
  };
}

const rooms = new WeakMap<Context['services'], Map<string, ReturnType<typeof openRoom>>>();

function watchRoom(ctx: Context, cardId: number, watcher: Watcher): () => void {
  const open = rooms.get(ctx.services) ?? new Map<string, ReturnType<typeof openRoom>>();
  const topic = topicOf(ctx, cardId);
  const room = open.get(topic) ?? openRoom(ctx, cardId);
  rooms.set(ctx.services, open.set(topic, room));
  room.join(watcher);
  return () => {
    if (room.leave(watcher)) open.delete(topic);
  };
}

export async function getStreamRoom(ctx: UserContext, { id }: { id: number }, exchange: Exchange) {
  const { card } = await enterStream(ctx, id);
  const showsChat = partOf(card).hasChat;

  function roomFor({ messages: all, muted, ...rest }: Snapshot, known: Set<number>): Room {
    const messages = showsChat ? all : [];
    return {
      ...rest,
      messageIds: messages.map((message) => message.id),
      messages: messages.filter((message) => !known.has(message.id)),
      isMuted: muted.some((person) => person.id === ctx.actor.id),
      muted: card.mayEdit ? muted : [],
    };
  }

  exchange.follow((send) => {
    let known = new Set<number>();
    return watchRoom(ctx, id, (snapshot) => {
      const room = roomFor(snapshot, known);
      known = new Set(room.messageIds);
      send(room);
    });
  });
  return roomFor(await readRoom(ctx, id), new Set());
}
