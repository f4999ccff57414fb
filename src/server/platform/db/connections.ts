import type pg from 'pg';
import { errorCode } from '../problem.ts';

interface Loan {
  client: pg.ClientBase;
  /** `isBroken`: the connection is in an unknown state and must not be lent as it is. */
  giveBack(isBroken?: boolean): void;
}

/** What differs between PostgreSQL and the embedded database. */
export interface Connections {
  borrow(): Promise<Loan>;
  /** `onGap` is called when messages may have been missed. */
  listen(channel: string, onMessage: (payload: string) => void, onGap: () => void): Promise<void>;
  close(): Promise<void>;
}

/** For PostgreSQL. */
export interface PoolSettings {
  databaseConnections?: number;
  /** How many processes will each open that many. */
  processes?: number;
  /** What the server shows these connections as. */
  applicationName?: string;
}

/** `pg` gives no code when a connection breaks, or the socket's own. This gives such an error PostgreSQL's `connection_failure`. */
export function markIfLost(error: unknown): unknown {
  if (!(error instanceof Error)) return error;
  const isLost =
    'syscall' in error ||
    (!errorCode(error) && /^Connection terminated|not queryable$/.test(error.message));
  return isLost ? Object.assign(error, { code: '08006' }) : error;
}

export const waitForConnectionMs = 60_000;
