import { sql } from 'kysely';
import { isOpenTo, type FoundCard } from '#modules/content/api.ts';
import { notify } from '#modules/notifications/api.ts';
import { isFeatureEnabled } from '#modules/org/api.ts';
import { followersOf } from '#modules/social/api.ts';
import type { Context } from '#platform/context.ts';
import type { NotificationKind } from '#platform/module.ts';
import type { StreamStatus } from '#rules/live.ts';
import { paths } from '#rules/paths.ts';
import { periodParam } from '#rules/periods.ts';
import type { StoredStream } from './tables.ts';

type About = { cardId: number; title: string };

const whileIt =
  (status: StreamStatus) =>
  async ({ db }: Context, personId: number, { cardId }: About) =>
    (await db
      .selectFrom('streams')
      .innerJoin('cards as card', 'card.id', 'streams.cardId')
      .select('cardId')
      .where('cardId', '=', cardId)
      .where('streams.status', '=', status)
      .where('isAnnounced', '=', true)
      .where(isOpenTo(personId))
      .executeTakeFirst()) !== undefined;

const feature = 'liveStreams';

export const streamScheduled: NotificationKind<About & { name: string; when: string }> = {
  key: 'streamScheduled',
  mail: 'daily',
  feature,
  stillHolds: whileIt('upcoming'),
};

export const streamStarted: NotificationKind<About & { name: string }> = {
  key: 'streamStarted',
  mail: 'off',
  feature,
  stillHolds: whileIt('live'),
};

type Invitation = 'added' | 'changed' | 'removed' | 'cancelled';

export const streamInvitation: NotificationKind<About & { variant: Invitation; when: string }> = {
  key: 'streamInvitation',
  mail: 'immediate',
  feature,
};

export const streamReminder: NotificationKind<About & { when: string }> = {
  key: 'streamReminder',
  mail: 'immediate',
  feature,
  stillHolds: whileIt('upcoming'),
};

export const streamRecording: NotificationKind<About & { variant: 'ready' | 'failed' }> = {
  key: 'streamRecording',
  mail: 'daily',
  feature,
};

export const remindedOf = (cardId: number) =>
  sql`select person_id from stream_reminders where card_id = ${cardId}`;

/** Those of some people who may open the card. */
export const whoMayOpen = (cardId: number, people: ReturnType<typeof remindedOf>) => sql`(
  select person.id from people person, cards card
  where card.id = ${cardId} and person.id in (${people}) and ${isOpenTo(sql.ref('person.id'))}
)`;

/** The host's followers, where the organisation has following. */
export const followersOfHost = async (ctx: Context, { authorId }: FoundCard) =>
  (await isFeatureEnabled(ctx, 'social'))
    ? followersOf(authorId)
    : sql`(select null::bigint where false)`;

export function plannedPeriod({ startsAt, endsAt, timeZone }: StoredStream) {
  if (!startsAt || !endsAt) return undefined;
  const period = { start: startsAt.toISOString(), end: endsAt.toISOString() };
  return { period, when: periodParam(period, timeZone) };
}

/** Puts a stream into calendars as `stream` has it, or takes it out of them. */
export async function invite(
  ctx: Context,
  card: FoundCard,
  stream: StoredStream,
  variant: Invitation,
  to: Parameters<typeof notify>[2]['to'],
): Promise<void> {
  const planned = plannedPeriod(stream);
  if (!planned) return;
  const { cardId, title } = stream;
  const { sequence } = await ctx.db
    .updateTable('streams')
    .set({ sequence: sql`sequence + 1` })
    .where('cardId', '=', cardId)
    .returning('sequence')
    .executeTakeFirstOrThrow();
  await notify(ctx, streamInvitation, {
    key: `${cardId} ${sequence}`,
    to,
    includesActor: true,
    params: { variant, cardId, title, when: planned.when },
    path: paths.stream(card),
    calendar: {
      key: `stream-${cardId}`,
      title,
      when: planned.period,
      sequence,
      isCancelled: variant === 'removed' || variant === 'cancelled',
    },
  });
}
