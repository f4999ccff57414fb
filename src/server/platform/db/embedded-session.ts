import { PGlite } from '@electric-sql/pglite';
import { PGlitePgConfig } from '@electric-sql/pglite/node-postgres';
import pg from 'pg';

interface Session {
  client: pg.Client;
  /** The error that ended it. Every later query fails with the same. */
  crash?: Error;
  close(): Promise<void>;
}

/**
 * PGlite with its one client. When PostgreSQL panics, as it does if it cannot write its log, a server would end and
 * recover. PGlite stops answering but goes on running what it is sent, so from then on it is sent nothing.
 */
export async function openSession(folder: string | undefined): Promise<Session> {
  const pglite = await PGlite.create(folder);
  const run = pglite.execProtocolStream.bind(pglite);
  pglite.execProtocolStream = async (...args) => {
    if (session.crash) return [];
    const messages = await run(...args);
    const crash = messages.find((message) => 'severity' in message && message.severity === 'PANIC');
    if (crash instanceof Error) {
      session.crash = crash;
      Object.assign(client, { query: () => Promise.reject(crash) });
    }
    return messages;
  };

  const client = new pg.Client(new PGlitePgConfig({ pglite }));
  const session: Session = {
    client,
    // Closing properly would write a checkpoint from memory that cannot be trusted.
    close: async () => (session.crash ? pglite.fs?.closeFs() : pglite.close()),
  };
  await client.connect();
  await client.query("set work_mem = '32MB'");
  return session;
}
