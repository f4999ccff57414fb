import { randomUUID } from 'node:crypto';
import type { Db } from './kysely.ts';
import type { Signals } from './signals.ts';

interface Scope {
  db: Db;
  afterCommit?: (() => void)[];
  services: { signals: Signals };
}

/** Values that each process keeps in memory until any process says that they changed. */
export function defineCache<Value>(topic: string) {
  const states = new WeakMap<Signals, { values: Map<string, Value>; changes: number }>();

  function stateFor(signals: Signals) {
    const known = states.get(signals);
    if (known) return known;

    const state = { values: new Map<string, Value>(), changes: 0 };
    states.set(signals, state);
    signals.on(topic, (key) => {
      state.changes += 1;
      if (key === undefined) state.values.clear();
      else state.values.delete(key);
    });
    return state;
  }

  return {
    async get(scope: Scope, key: string, load: () => Promise<Value>): Promise<Value> {
      // A transaction must see its own changes, and nobody else may.
      if (scope.db.isTransaction) return load();

      const state = stateFor(scope.services.signals);
      const cached = state.values.get(key);
      if (cached !== undefined) return cached;

      const { changes } = state;
      const value = await load();
      if (state.changes === changes) state.values.set(key, value);
      return value;
    },

    forget: (scope: Scope, key: string) => scope.services.signals.send(scope, topic, key),
  };
}

const databaseIds = new WeakMap<Signals, string>();

/** Names an organisation in what a module keeps in memory by itself. Its schema would not do: a copy of a database has the same ones. */
export function memoryKey({ org, services }: Scope & { org: { schema: string } }): string {
  const id = databaseIds.get(services.signals) ?? randomUUID();
  databaseIds.set(services.signals, id);
  return `${id} ${org.schema}`;
}
