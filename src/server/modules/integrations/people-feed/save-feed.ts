import { Temporal } from 'temporal-polyfill';
import type { CheckedInput } from '#contract/endpoint.ts';
import type { savePeopleFeed } from '#contract/people-feed.ts';
import { recordAudit } from '#modules/audit/api.ts';
import { orgTimeZone, orgToday, readSetting } from '#modules/org/api.ts';
import { momentIn } from '#platform/clock.ts';
import { transaction, type Context } from '#platform/context.ts';
import { jsonb, lock } from '#platform/db/sql.ts';
import { isSameOrigin } from '#platform/outgoing/addresses.ts';
import { found, Problem } from '#platform/problem.ts';
import { findFolder, ownFolderName } from './fetch-file.ts';
import type { StoredFeed } from './tables.ts';

export const findFeed = ({ db }: Context) =>
  db.selectFrom('peopleFeeds').selectAll().executeTakeFirst();

export async function lockFeed(ctx: Context) {
  await lock(ctx.db, 'people feed');
  return findFeed(ctx);
}

const describe = ({ options, ...feed }: StoredFeed) => ({
  ...feed,
  ...options,
  hasSecret: feed.sealedSecret !== null,
});

export async function getFeed(ctx: Context) {
  const feed = await findFeed(ctx);
  return {
    feed: feed ? describe(feed) : null,
    folder: ctx.services.config.feedDir ? ownFolderName(ctx) : null,
    timeZone: await readSetting(ctx, orgTimeZone),
  };
}

export async function nextRunOf(
  ctx: Context,
  { weekdays, time }: Pick<StoredFeed, 'weekdays' | 'time'>,
): Promise<Date | null> {
  const timeZone = await readSetting(ctx, orgTimeZone);
  const today = Temporal.PlainDate.from(await orgToday(ctx));
  const next = Array.from({ length: 8 }, (_, days) => today.add({ days }))
    .filter(({ dayOfWeek }) => weekdays.includes(dayOfWeek))
    .map((day) => momentIn(timeZone, `${day.toString()}T${time}`))
    .find((moment) => moment > ctx.clock.now());
  return next ?? null;
}

export async function saveFeed(outer: Context, input: CheckedInput<typeof savePeopleFeed>) {
  const { mapping, dateOrder, absentHaveLeft, secret, version, ...fields } = input;
  const { source, location } = fields;
  if (source === 'folder') await findFolder(outer, location);

  return transaction(outer, async (ctx) => {
    const before = await lockFeed(ctx);
    if ((before?.version ?? 0) !== version) throw new Problem('editConflict');
    const keepsSecret = secret === null && before && isSameOrigin(before.location, location);
    const kept = keepsSecret ? before.sealedSecret : null;
    const values = {
      ...fields,
      sealedSecret: source === 'folder' ? null : secret ? ctx.services.secrets.seal(secret) : kept,
      options: jsonb({ mapping, dateOrder, absentHaveLeft }),
      nextRunAt: await nextRunOf(ctx, fields),
      savedBy: ctx.actor.id,
      version: version + 1,
    };
    const feed = await ctx.db
      .insertInto('peopleFeeds')
      .values(values)
      .onConflict((conflict) => conflict.column('id').doUpdateSet(values))
      .returningAll()
      .executeTakeFirstOrThrow();
    await recordAudit(ctx, 'people_feed.saved', {
      details: source === 'folder' ? { folder: location } : { host: new URL(location).host },
    });
    return describe(feed);
  });
}

export const deleteFeed = (outer: Context) =>
  transaction(outer, async (ctx) => {
    found(await lockFeed(ctx));
    await ctx.db.deleteFrom('peopleFeeds').execute();
    await recordAudit(ctx, 'people_feed.removed', {});
  });
