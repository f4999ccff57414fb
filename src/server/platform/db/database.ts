import type pg from 'pg';
import type { Log } from '../log.ts';
import { markIfLost, type PoolSettings } from './connections.ts';
import { connectSchema, type Db } from './kysely.ts';
import { openSignals, type Signals } from './signals.ts';
import { withWaitingLine, type WaitingLine } from './waiting-line.ts';

export interface Database {
  isEmbedded: boolean;
  signals: Signals;
  line: WaitingLine;
  schema(name: string): Db;
  /** Plain SQL with the driver's own types, for the job queue. */
  execute(text: string, values?: unknown[]): Promise<{ rows: pg.QueryResultRow[] }>;
  close(): Promise<void>;
}

/** PostgreSQL if there is an address. Otherwise the embedded database: in `dataDir`, or else in memory. */
export async function openDatabase(
  place: { databaseUrl?: string; dataDir?: string } & PoolSettings,
  log: Log,
): Promise<Database> {
  const opened = place.databaseUrl
    ? await (await import('./postgres.ts')).openPostgres(place.databaseUrl, place, log)
    : await (await import('./embedded.ts')).openEmbedded(place.dataDir, log);
  const { connections, line } = withWaitingLine(opened);
  const schemas = new Map<string, Db>();

  return {
    isEmbedded: !place.databaseUrl,
    line,
    signals: await openSignals(connections),

    schema(name) {
      const db = schemas.get(name) ?? connectSchema(connections, name);
      schemas.set(name, db);
      return db;
    },

    async execute(text, values) {
      const loan = await connections.borrow();
      try {
        const result = await loan.client.query<pg.QueryResultRow>(text, values);
        loan.giveBack();
        return result;
      } catch (error) {
        // The text may have opened a transaction that its failure left open.
        loan.giveBack(true);
        throw markIfLost(error);
      }
    },

    close: () => connections.close(),
  };
}
