import type { Permission } from '#rules/permissions.ts';
import type { Standing, TokenScope } from '#rules/standing.ts';
import type { Clock } from './clock.ts';
import type { Config } from './config.ts';
import type { Db } from './db/kysely.ts';
import type { Signals } from './db/signals.ts';
import type { FileStore } from './file-store/store.ts';
import type { Log } from './log.ts';
import type { Module } from './module.ts';
import type { Secrets } from './secrets.ts';

export interface Organisation {
  id: number;
  schema: string;
  host: string | null;
  /** Set on a micro organisation. */
  parentId: number | null;
  isSample: boolean;
}

export interface Actor {
  /** Null for a visitor, the command line and background work. */
  id: number | null;
  permissions: readonly Permission[];
  /** Missing when people act for themselves. */
  standing?: Exclude<Standing, 'own'>;
  /** Who is really there, when someone acts as this person. */
  impersonatorId?: number;
  sessionId?: number;
  token?: { id: number; scopes: readonly TokenScope[] };
}

export interface Services {
  config: Config;
  modules: readonly Module[];
  signals: Signals;
  /** The database has one connection, which nothing may keep for long. */
  isEmbedded: boolean;
  store: FileStore;
  secrets: Secrets;
  /** Use `enqueue` in `jobs.ts`. */
  sendJob(ctx: Context, name: string, data: unknown): Promise<void>;
  retryJobs(ctx: Context, name: string, ids: string[]): Promise<void>;
}

/** What every use case is given: whose data, who is acting, and the means to act. */
export interface Context {
  org: Organisation;
  actor: Actor;
  /** Reaches this organisation's schema only. Inside `transaction`, it is the transaction. */
  db: Db;
  clock: Clock;
  log: Log;
  services: Services;
  /** Nobody is notified of what is done with it, or by the jobs that it queues. */
  isSilent?: boolean;
  /** Present inside a transaction: what to run once it has committed. */
  afterCommit?: (() => void)[];
}

export interface UserContext extends Context {
  actor: Actor & { id: number };
}

/** The same context and permissions, with this person as the one who acts. */
export const asPerson = (ctx: Context, id: number): UserContext => ({
  ...ctx,
  actor: { ...ctx.actor, id },
});

export const can = (ctx: Context, permission: Permission) =>
  ctx.actor.permissions.includes(permission);

/**
 * Runs work in a transaction, or in the one that is already open. Use only the context that the work
 * is given: the embedded database has one connection, so a query outside the transaction would wait for it.
 */
export async function transaction<C extends Context, T>(
  ctx: C,
  work: (ctx: C) => Promise<T>,
): Promise<T> {
  if (ctx.db.isTransaction) return work(ctx);

  const afterCommit: (() => void)[] = [];
  const result = await ctx.db.transaction().execute((db) => work({ ...ctx, db, afterCommit }));
  for (const callback of afterCommit) callback();
  return result;
}
