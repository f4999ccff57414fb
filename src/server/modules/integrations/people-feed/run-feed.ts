import type { ImportSummary } from '#contract/people-import.ts';
import { notify } from '#modules/notifications/api.ts';
import { holdersOf, importUnattended, loadActor } from '#modules/people/api.ts';
import { fromNow } from '#platform/clock.ts';
import { can, transaction, type Context } from '#platform/context.ts';
import { jsonb, pageFrom, type Paging } from '#platform/db/sql.ts';
import { enqueue } from '#platform/jobs.ts';
import type { Job, NotificationKind } from '#platform/module.ts';
import { found, Problem, toFailure } from '#platform/problem.ts';
import { hashToken } from '#platform/tokens.ts';
import { paths } from '#rules/paths.ts';
import { copyFile, downloadFile, findNewestFile } from './fetch-file.ts';
import { findFeed, lockFeed, nextRunOf } from './save-feed.ts';

const longestRunHours = 2;
const keptDays = 365;

export const peopleFeedStopped: NotificationKind<{ variant: 'held' | 'failed'; absent: number }> = {
  key: 'peopleFeedStopped',
  mail: 'immediate',
  access: ['MANAGE_PEOPLE'],
};

interface Outcome {
  state: 'applied' | 'held' | 'skipped' | 'failed';
  fingerprint?: string;
  importId?: number;
  summary?: ImportSummary;
  error?: unknown;
}

async function attempt(system: Context, isScheduled: boolean): Promise<Outcome> {
  const feed = await findFeed(system);
  if (!feed) return { state: 'skipped' };
  const ctx = { ...system, actor: await loadActor(system, feed.savedBy) };
  if (feed.savedBy === null || !can(ctx, 'MANAGE_PEOPLE')) throw new Problem('feedOwnerLostAccess');

  const newest = feed.source === 'folder' ? await findNewestFile(ctx, feed.location) : undefined;
  const fingerprint = newest && hashToken(JSON.stringify([newest, feed.options]));
  // An old file that was read again would undo whatever had been changed since.
  if (isScheduled && fingerprint && fingerprint === (await lastFingerprint(ctx)))
    return { state: 'skipped' };

  const file = await (newest ? copyFile(ctx, newest) : downloadFile(ctx, feed));
  const { importId, summary } = await importUnattended(ctx, file, feed.options);
  const result = { fingerprint, importId, summary };
  if (summary.needsConfirmation) return { ...result, state: 'held' };
  return summary.created + summary.updated + summary.unchanged === 0
    ? { importId, summary, state: 'failed', error: new Problem('feedNothingAccepted') }
    : { ...result, state: 'applied' };
}

async function lastFingerprint({ db }: Context) {
  const run = await db
    .selectFrom('peopleFeedRuns')
    .select('fingerprint')
    .where('fingerprint', 'is not', null)
    .orderBy('id', 'desc')
    .limit(1)
    .executeTakeFirst();
  return run?.fingerprint;
}

const finish = (outer: Context, id: number, { summary, error, ...outcome }: Outcome) =>
  transaction(outer, async (ctx) => {
    const { state, importId } = outcome;
    await ctx.db
      .updateTable('peopleFeedRuns')
      .set({
        ...outcome,
        summary: summary ? jsonb(summary) : null,
        failure: state === 'failed' ? jsonb(toFailure(error)) : null,
      })
      .where('id', '=', id)
      .execute();
    if (state !== 'held' && state !== 'failed') return;
    await notify(ctx, peopleFeedStopped, {
      key: id,
      to: holdersOf('MANAGE_PEOPLE'),
      params: { variant: state, absent: summary?.absent ?? 0 },
      path: state === 'held' && importId ? paths.peopleImport(importId) : paths.peopleFeed,
    });
  });

const selectRunning = ({ db }: Context) =>
  db.selectFrom('peopleFeedRuns').selectAll().where('state', '=', 'running');

export const runFeedJob: Job<{ id: number }> = {
  name: 'integrations.run-people-feed',
  async run(ctx, { id }) {
    const run = await selectRunning(ctx).where('id', '=', id).executeTakeFirst();
    if (!run) return;
    const outcome = await attempt(ctx, run.isScheduled).catch((err: unknown): Outcome => {
      if (!(err instanceof Problem)) ctx.log.error({ err }, 'people feed failed');
      return { state: 'failed', error: err };
    });
    await finish(ctx, id, outcome);
  },
};

async function start(ctx: Context, isScheduled: boolean) {
  const run = await ctx.db
    .insertInto('peopleFeedRuns')
    .values({ startedAt: ctx.clock.now(), isScheduled, state: 'running' })
    .returning('id')
    .executeTakeFirstOrThrow();
  await enqueue(ctx, runFeedJob, run);
  return run;
}

export const runNow = (outer: Context) =>
  transaction(outer, async (ctx) => {
    found(await lockFeed(ctx));
    if (await selectRunning(ctx).executeTakeFirst()) throw new Problem('feedRunning');
    return start(ctx, false);
  });

/** A held run is confirmed on its import's own page, which knows nothing of feeds. */
const noteConfirmed = ({ db }: Context) =>
  db
    .updateTable('peopleFeedRuns')
    .set({ state: 'confirmed' })
    .where('state', '=', 'held')
    .where(
      'importId',
      'in',
      db.selectFrom('peopleImports').select('id').where('state', '=', 'done'),
    )
    .execute();

/** After an outage, the runs that were missed become one. */
export const startDueFeedJob: Job<undefined> = {
  name: 'integrations.start-people-feed',
  schedule: '*/5 * * * *',
  run: (outer) =>
    transaction(outer, async (ctx) => {
      const feed = await lockFeed(ctx);
      await noteConfirmed(ctx);
      await ctx.db
        .deleteFrom('peopleFeedRuns')
        .where('startedAt', '<', fromNow(ctx.clock, -keptDays, 'days'))
        .execute();

      const running = await selectRunning(ctx).executeTakeFirst();
      if (running) {
        if (running.startedAt > fromNow(ctx.clock, -longestRunHours, 'hours')) return;
        await finish(ctx, running.id, { state: 'failed', error: new Problem('feedInterrupted') });
      }
      if (!feed?.nextRunAt || feed.nextRunAt > ctx.clock.now()) return;
      await ctx.db
        .updateTable('peopleFeeds')
        .set({ nextRunAt: await nextRunOf(ctx, feed) })
        .execute();
      await start(ctx, true);
    }),
};

export async function listRuns(ctx: Context, paging: Paging) {
  await noteConfirmed(ctx);
  return pageFrom(ctx.db.selectFrom('peopleFeedRuns').selectAll().orderBy('id', 'desc'), paging);
}
