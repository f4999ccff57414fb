import { randomUUID } from 'node:crypto';
import { sql, type RawBuilder } from 'kysely';
import { transaction, type Context } from '#platform/context.ts';
import type { Db } from '#platform/db/kysely.ts';
import { errorCode, Problem } from '#platform/problem.ts';

// Of a process's ten connections, reports take at most three for pages and three for exports.
const mostPages = 3;
const mostExports = 3;
const pageSeconds = 60;
const exportSeconds = 600;
/** A client that takes no batch for this long has stopped reading. */
const stalledMs = 120_000;
/** Other requests wait while a batch is put into words. */
const batchRows = 250;
const cancelled = '57014';

const prepare = (db: Db, seconds: number) =>
  sql`select set_config('statement_timeout', ${`${seconds}s`}, true), set_config('work_mem', '64MB', true)`.execute(
    db,
  );

const explainTimeout = (seconds: number) => (error: unknown) => {
  throw errorCode(error) === cancelled ? new Problem('reportTooSlow', { seconds }) : error;
};

let runningPages = 0;
const waitingPages: (() => void)[] = [];

/** Runs a query when its turn comes, unless its reader has gone by then, as happens with each edit under a live preview. */
export async function readAll<Row>(outer: Context, query: RawBuilder<Row>, gone?: AbortSignal) {
  if (runningPages < mostPages) runningPages += 1;
  else await new Promise<void>((resolve) => waitingPages.push(resolve));
  try {
    if (gone?.aborted) return [];
    return await transaction(outer, async ({ db, services }) => {
      if (!services.isEmbedded) await prepare(db, pageSeconds);
      return (await query.execute(db).catch(explainTimeout(pageSeconds))).rows;
    });
  } finally {
    const next = waitingPages.shift();
    if (next) next();
    else runningPages -= 1;
  }
}

interface Cursor {
  db: Db;
  close(): Promise<unknown>;
}

/** On PostgreSQL a cursor keeps a connection. The embedded database has only one, so there it outlives its transaction, and others take turns between batches. */
async function declare(ctx: Context, name: RawBuilder<unknown>, query: RawBuilder<unknown>) {
  if (ctx.services.isEmbedded) {
    await sql`declare ${name} no scroll cursor with hold for ${query}`.execute(ctx.db);
    return { db: ctx.db, close: () => sql`close ${name}`.execute(ctx.db) };
  }
  const db = await ctx.db.startTransaction().setAccessMode('read only').execute();
  const close = () => db.rollback().execute();
  try {
    await prepare(db, exportSeconds);
    // All the rows will be read, so a plan that is quick to give the first is of no use.
    await sql`set local cursor_tuple_fraction = 1`.execute(db);
    await sql`declare ${name} no scroll cursor for ${query}`.execute(db);
    return { db, close };
  } catch (error) {
    await close();
    throw error;
  }
}

let runningExports = 0;

/**
 * All of a query's rows as they stood at one moment, a batch at a time. The first batch is read before it returns, so that a
 * failure can still be an answer. What it holds is freed at the end, when the reader goes, and when the reader stalls.
 */
export async function readInBatches<Row>(ctx: Context, query: RawBuilder<Row>, gone: AbortSignal) {
  if (runningExports >= mostExports) throw new Problem('tooManyExports');
  runningExports += 1;
  const name = sql.id(`report_${randomUUID()}`);
  let cursor: Cursor;
  try {
    cursor = await declare(ctx, name, query);
  } catch (error) {
    runningExports -= 1;
    throw error;
  }

  let closing: Promise<unknown> | undefined;
  let stall: NodeJS.Timeout | undefined;
  function close() {
    clearTimeout(stall);
    closing ??= cursor
      .close()
      .catch((err: unknown) => ctx.log.warn({ err }, 'report cursor not closed'))
      .finally(() => (runningExports -= 1));
    return closing;
  }
  async function fetch() {
    clearTimeout(stall);
    try {
      if (closing || gone.aborted) throw new Error('The export was abandoned.');
      const next = sql<Row>`fetch ${sql.lit(batchRows)} from ${name}`;
      const { rows } = await next.execute(cursor.db).catch(explainTimeout(exportSeconds));
      if (rows.length < batchRows) await close();
      else stall = setTimeout(() => void close(), stalledMs).unref();
      return rows;
    } catch (error) {
      await close();
      throw error;
    }
  }
  gone.addEventListener('abort', () => void close(), { once: true });

  let rows = await fetch();
  async function* batches() {
    try {
      yield rows;
      while (rows.length === batchRows) yield (rows = await fetch());
    } finally {
      await close();
    }
  }
  return batches();
}
