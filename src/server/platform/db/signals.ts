import { EventEmitter } from 'node:events';
import { sql } from 'kysely';
import type { Connections } from './connections.ts';
import type { Db } from './kysely.ts';

/** Short messages to every server process, this one included. A signal may arrive twice. */
export interface Signals {
  /** Inside a transaction, the signal goes out when that commits. */
  send(ctx: { db: Db; afterCommit?: (() => void)[] }, topic: string, key: string): Promise<void>;
  /** The key is undefined when signals may have been missed. Returns the function that stops listening. */
  on(topic: string, listener: (key: string | undefined) => void): () => void;
}

const channel = 'trellis';

export async function openSignals(connections: Connections): Promise<Signals> {
  const emitter = new EventEmitter().setMaxListeners(0);

  await connections.listen(
    channel,
    (payload) => {
      const space = payload.indexOf(' ');
      emitter.emit(payload.slice(0, space), payload.slice(space + 1));
    },
    () => {
      for (const topic of emitter.eventNames()) emitter.emit(topic, undefined);
    },
  );

  return {
    async send({ db, afterCommit }, topic, key) {
      await sql`select pg_notify(${channel}, ${`${topic} ${key}`})`.execute(db);
      // This process does not wait for the round trip, so that a request sees what the one before it wrote.
      const emit = () => void emitter.emit(topic, key);
      if (afterCommit) afterCommit.push(emit);
      else emit();
    },

    on(topic, listener) {
      emitter.on(topic, listener);
      return () => void emitter.off(topic, listener);
    },
  };
}
