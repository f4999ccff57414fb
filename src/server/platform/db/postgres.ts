import pg from 'pg';
import type { Log } from '../log.ts';
import { errorCode, errorMessage, Problem } from '../problem.ts';
import { waitForConnectionMs, type Connections, type PoolSettings } from './connections.ts';

const oldestVersion = 15;
const reconnectMs = 1000;

export async function openPostgres(
  connectionString: string,
  { databaseConnections = 10, processes = 1, applicationName = 'trellis' }: PoolSettings,
  log: Log,
): Promise<Connections> {
  const options = {
    connectionString,
    application_name: applicationName,
    connectionTimeoutMillis: waitForConnectionMs,
    keepAlive: true,
  };
  const pool = new pg.Pool({
    ...options,
    max: databaseConnections,
    // A new connection has no plans, and knows nothing of our hundreds of tables.
    idleTimeoutMillis: 600_000,
    // Compiling a query costs more than our longest ones take to run.
    // oxlint-disable-next-line typescript/no-misused-promises -- The pool awaits it, though its type does not say so.
    onConnect: (client) =>
      client.query("set jit = off; set datestyle = 'ISO'; set timezone = 'UTC'"),
  });
  const onLost = (err: Error) => log.warn({ err }, 'database connection lost');
  pool.on('error', onLost);
  // The pool listens only while a client is idle. One that fails on loan would otherwise end the process.
  pool.on('connect', (client) => client.on('error', () => {}));

  try {
    const { allowed } = await checkServer(pool);
    const wanted = processes * (databaseConnections + 1);
    if (wanted > allowed)
      log.warn(
        { wanted, allowed },
        'PostgreSQL allows too few connections: raise max_connections, or lower PROCESSES or DATABASE_CONNECTIONS',
      );
  } catch (error) {
    await pool.end();
    throw error;
  }

  let listener: pg.Client | undefined;
  let retry: NodeJS.Timeout | undefined;
  let isClosed = false;

  return {
    async borrow() {
      try {
        const client = await pool.connect();
        return { client, giveBack: (isBroken) => client.release(isBroken) };
      } catch (err) {
        log.error({ err }, 'no database connection');
        throw new Problem('databaseUnavailable');
      }
    },

    async listen(channel, onMessage, onGap) {
      async function connect() {
        const client = new pg.Client(options);
        listener = client;
        client.on('error', onLost);
        client.on('notification', ({ payload = '' }) => onMessage(payload));
        client.once('end', () => {
          if (!isClosed) retry = setTimeout(() => void connect().then(onGap, onLost), reconnectMs);
        });
        await client.connect();
        await client.query(`listen ${channel}`);
      }
      await connect();
    },

    async close() {
      isClosed = true;
      clearTimeout(retry);
      await Promise.all([listener?.end(), pool.end()]);
    },
  };
}

async function checkServer(pool: pg.Pool) {
  const { rows } = await pool
    .query<{ major: number; encoding: string; allowed: number }>(
      `select current_setting('server_version_num')::int / 10000 as major, current_setting('server_encoding') as encoding,
        current_setting('max_connections')::int - current_setting('superuser_reserved_connections')::int as allowed`,
    )
    .catch((error: unknown) => {
      throw new Error(
        `The database in DATABASE_URL cannot be reached: ${errorMessage(error) || errorCode(error)}`,
      );
    });
  const { major = 0, encoding, allowed = 0 } = rows[0] ?? {};
  if (major < oldestVersion)
    throw new Error(`Trellis needs PostgreSQL ${oldestVersion} or later, and this is ${major}.`);
  if (encoding !== 'UTF8')
    throw new Error(`Trellis needs a database in the UTF8 encoding, and this is ${encoding}.`);
  return { allowed };
}
