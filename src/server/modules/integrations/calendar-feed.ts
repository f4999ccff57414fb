import { ICalEventTransparency } from 'ical-generator';
import { isFeatureOpen } from '#modules/appearance/api.ts';
import { listMyAssignments } from '#modules/assignments/api.ts';
import { listClassEvents } from '#modules/classroom/api.ts';
import { translatorFor } from '#modules/languages/api.ts';
import { listMeetingEvents } from '#modules/mentorship/api.ts';
import { newCalendar, readerColumns } from '#modules/notifications/api.ts';
import { orgName, productName, readSetting } from '#modules/org/api.ts';
import { loadActor, peopleChanged } from '#modules/people/api.ts';
import type { Context, UserContext } from '#platform/context.ts';
import { isAnyOf } from '#platform/db/sql.ts';
import type { ProtocolRoute } from '#platform/http/protocol-route.ts';
import { ownUrl } from '#platform/own-urls.ts';
import { found, Problem } from '#platform/problem.ts';
import { hashToken, newToken } from '#platform/tokens.ts';
import { limits } from '#rules/limits.ts';
import { paths } from '#rules/paths.ts';
import type { CalendarFeed } from './tables.ts';

export async function getCalendarFeed({ db, actor }: UserContext) {
  const feed = db.selectFrom('calendarFeeds').select('createdAt').where('personId', '=', actor.id);
  return (await feed.executeTakeFirst()) ?? { createdAt: null };
}

export async function createCalendarFeed(ctx: UserContext) {
  const token = newToken();
  const feed: CalendarFeed = {
    personId: ctx.actor.id,
    tokenHash: hashToken(token),
    createdAt: ctx.clock.now(),
  };
  await ctx.db
    .insertInto('calendarFeeds')
    .values(feed)
    .onConflict((conflict) => conflict.column('personId').doUpdateSet(feed))
    .execute();
  return { url: ownUrl(ctx, `/calendar/${token}/due-dates.ics`).href };
}

export async function removeFeeds({ db }: Context, personIds: number[]): Promise<void> {
  await db.deleteFrom('calendarFeeds').where(isAnyOf('personId', personIds)).execute();
}

export const endFeedsOfLeavers = peopleChanged.subscribe({
  name: 'integrations.end-feeds-of-leavers',
  inTransaction: true,
  run: (ctx, { leftIds }) => removeFeeds(ctx, leftIds),
});

export const calendarFeedRoute: ProtocolRoute = {
  method: 'GET',
  path: '/calendar/:token/due-dates.ics',
  async handle(visitor, { params }) {
    const { personId: id } = found(
      await visitor.db
        .selectFrom('calendarFeeds')
        .select('personId')
        .where('tokenHash', '=', hashToken(params.token ?? ''))
        .executeTakeFirst(),
    );
    const ctx = { ...visitor, actor: { ...(await loadActor(visitor, id)), id } };
    if (!(await isFeatureOpen(ctx, 'calendarFeed'))) throw new Problem('featureOff');
    return { type: 'text/calendar; charset=utf-8', body: await meetingsAndDueDates(ctx) };
  },
};

async function meetingsAndDueDates(ctx: UserContext): Promise<string> {
  const [language] = await readerColumns(ctx);
  const reader = await ctx.db
    .selectFrom('people as person')
    .select(language)
    .where('id', '=', ctx.actor.id)
    .executeTakeFirstOrThrow();
  const { text } = await translatorFor(ctx, { ...reader, timeZone: 'UTC' });
  const calendar = newCalendar(await productName(ctx), {
    name: await readSetting(ctx, orgName),
    events: [
      ...(await listClassEvents(ctx)),
      ...((await isFeatureOpen(ctx, 'mentorship')) ? await listMeetingEvents(ctx) : []),
    ],
  });
  if (!(await isFeatureOpen(ctx, 'assignments'))) return calendar.toString();

  const { items } = await listMyAssignments(ctx, { q: '', page: 1, pageSize: limits.pageSize });
  for (const { id, card, due } of items) {
    if (!due) continue;
    calendar.createEvent({
      id: `due-${id}.${ctx.org.schema}`,
      summary: text('calendar.due', { title: card.title }),
      url: ownUrl(ctx, paths.card(card)).href,
      allDay: true,
      start: new Date(due.day),
      stamp: ctx.clock.now(),
      transparency: ICalEventTransparency.TRANSPARENT,
    });
  }
  return calendar.toString();
}
