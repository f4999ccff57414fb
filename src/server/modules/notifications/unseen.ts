import { sql } from 'kysely';
import type { Context, UserContext } from '#platform/context.ts';
import type { Signals } from '#platform/db/signals.ts';
import { isAnyOf } from '#platform/db/sql.ts';
import { isShown } from './kinds.ts';

/** More people than this make a notice a bulk one. */
export const bulkSize = 100;

const everyone = '*';
const topicOf = (ctx: Context) => `unseen:${ctx.org.schema}`;

async function countsFor(ctx: Context, personIds: number[]): Promise<Map<number, number>> {
  const rows = await ctx.db
    .selectFrom('notifications')
    .select(['personId', sql<number>`count(*)`.as('count')])
    .where(isAnyOf('personId', personIds))
    .where(await isShown(ctx))
    .where('seenAt', 'is', null)
    .groupBy('personId')
    .execute();
  return new Map(rows.map(({ personId, count }) => [personId, count]));
}

export async function countUnseen(ctx: UserContext) {
  return {
    unseenNotificationsCount: (await countsFor(ctx, [ctx.actor.id])).get(ctx.actor.id) ?? 0,
  };
}

/** Tells every process whose inboxes have changed. Past `bulkSize` ids, the rest may be left out. */
export async function announceChange(ctx: Context, personIds: number[]): Promise<void> {
  if (personIds.length === 0) return;
  await ctx.services.signals.send(
    ctx,
    topicOf(ctx),
    personIds.length > bulkSize ? everyone : personIds.join(),
  );
}

interface Watcher {
  personId: number;
  count?: number;
  send: (update: { unseenNotificationsCount: number; isBulk: boolean }) => void;
}

/** The watchers of one organisation in this process. One query serves all of them, and queries run one at a time, so that counts arrive in order. */
function createRoom(ctx: Context) {
  const watchers = new Set<Watcher>();
  const waiting = new Map<Watcher, { isBulk: boolean }>();
  let isCounting = false;

  async function count() {
    isCounting = true;
    while (waiting.size > 0) {
      const batch = [...waiting];
      waiting.clear();
      try {
        const counts = await countsFor(
          ctx,
          batch.map(([{ personId }]) => personId),
        );
        for (const [watcher, { isBulk }] of batch) {
          const latest = counts.get(watcher.personId) ?? 0;
          if (latest !== watcher.count && watchers.has(watcher))
            watcher.send({ unseenNotificationsCount: latest, isBulk });
          watcher.count = latest;
        }
      } catch (err) {
        ctx.log.warn({ err }, 'unseen counts could not be read');
      }
    }
    isCounting = false;
  }

  function refresh(some: Watcher[], isBulk: boolean) {
    for (const watcher of some) waiting.set(watcher, { isBulk });
    if (!isCounting) void count();
  }

  ctx.services.signals.on(topicOf(ctx), (key = everyone) => {
    const ids = new Set(key.split(',').map(Number));
    refresh(
      [...watchers].filter(({ personId }) => key === everyone || ids.has(personId)),
      key === everyone,
    );
  });
  return { watchers, refresh };
}

const rooms = new WeakMap<Signals, Map<string, ReturnType<typeof createRoom>>>();

/** Sends the actor's count now, and again whenever it changes. Returns the function that stops. */
export function watchUnseen(ctx: UserContext, send: Watcher['send']): () => void {
  const bySchema =
    rooms.get(ctx.services.signals) ?? new Map<string, ReturnType<typeof createRoom>>();
  const room = bySchema.get(ctx.org.schema) ?? createRoom(ctx);
  rooms.set(ctx.services.signals, bySchema.set(ctx.org.schema, room));

  const watcher = { personId: ctx.actor.id, send };
  room.watchers.add(watcher);
  room.refresh([watcher], false);
  return () => void room.watchers.delete(watcher);
}
