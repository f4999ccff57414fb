import { randomUUID } from 'node:crypto';
import { sql, type RawBuilder } from 'kysely';
import { isOpenTo } from '#modules/content/api.ts';
import { notify, retract } from '#modules/notifications/api.ts';
import { actorName, holdersOf } from '#modules/people/api.ts';
import { today } from '#platform/clock.ts';
import type { Context } from '#platform/context.ts';
import { isTrue } from '#platform/db/sql.ts';
import type { NotificationKind } from '#platform/module.ts';
import type { ChannelRole } from '#rules/channels.ts';
import { paths } from '#rules/paths.ts';
import { curatorsOf, membersOfChannel } from './policy.ts';

export interface NamedChannel {
  id: number;
  slug: string;
  name: string;
}

type About = { channelId: number; channel: string };
type AboutCard = About & { cardId: number; title: string };
type ByPerson = AboutCard & { name: string; quote: string };
type People = RawBuilder<unknown>;

const about = ({ id, name }: NamedChannel): About => ({ channelId: id, channel: name });

/** A subquery for those of these people to whom a published card is open. */
export const readersAmong = (people: People, cardId: number) => sql<number>`(
  select reader.id from people reader join cards card on card.id = ${cardId}
  where reader.id in ${people} and card.status = 'published'
    and (${isOpenTo(sql`reader.id`)} or reader.id in ${holdersOf('MANAGE_CONTENT')})
)`;

const followersOf = (channelId: number) =>
  sql`(select person_id from ${membersOfChannel(channelId)} member)`;

/** A subquery for everyone who may know of a channel. */
const insidersOf = (channelId: number) => sql`(
  select people.id from people join channels on channels.id = ${channelId}
  where deleted_at is null and (
    not is_private or people.id in ${followersOf(channelId)} or people.id in ${holdersOf('MANAGE_CONTENT')}
  )
)`;

const onlyIfAmong = (personId: number, people: People) =>
  sql`(select id from people where id = ${personId} and id in ${people})`;

const isAmong = ({ db }: Context, personId: number, people: People) =>
  isTrue(db, sql`${personId} in ${people}`);

const posted: NotificationKind<AboutCard> = {
  key: 'channelPosted',
  feature: 'channels',
  mail: 'daily',
  stillHolds: (ctx, personId, { channelId, cardId }) =>
    isAmong(ctx, personId, readersAmong(followersOf(channelId), cardId)),
};

const suggested: NotificationKind<ByPerson> = {
  key: 'channelSuggested',
  feature: 'channels',
  mail: 'daily',
  stillHolds: (ctx, personId, { channelId, cardId }) =>
    isAmong(ctx, personId, readersAmong(curatorsOf(channelId), cardId)),
};

const tuned: NotificationKind<About & { variant: 'waiting' | 'failed' }> = {
  key: 'channelTuned',
  feature: 'channels',
  mail: 'daily',
  stillHolds: (ctx, personId, { channelId }) => isAmong(ctx, personId, curatorsOf(channelId)),
};

const decided: NotificationKind<ByPerson & { variant: 'approved' | 'rejected' | 'removed' }> = {
  key: 'channelDecided',
  feature: 'channels',
  mail: 'immediate',
  stillHolds: (ctx, personId, { channelId, cardId }) =>
    isAmong(ctx, personId, readersAmong(insidersOf(channelId), cardId)),
};

const roleGiven: NotificationKind<About & { variant: ChannelRole }> = {
  key: 'channelRole',
  feature: 'channels',
  mail: 'immediate',
  stillHolds: (ctx, personId, { channelId, variant }) =>
    isAmong(
      ctx,
      personId,
      sql`(select person_id from ${membersOfChannel(channelId)} member where role = ${variant})`,
    ),
};

export const channelNotices = [posted, suggested, tuned, decided, roleGiven];

interface Entry {
  id: number;
  cardId: number;
  submittedBy: number | null;
}

const findCard = ({ db }: Context, id: number) =>
  db
    .selectFrom('cards')
    .select(['title', 'slug', 'cardType'])
    .where('id', '=', id)
    .executeTakeFirstOrThrow();

/** Its submitter hears of the decision instead. */
export async function tellFollowers(ctx: Context, channel: NamedChannel, entry: Entry) {
  const { id, cardId, submittedBy } = entry;
  const card = await findCard(ctx, cardId);
  await notify(ctx, posted, {
    key: id,
    to: sql`(${readersAmong(followersOf(channel.id), cardId)} except select ${submittedBy}::bigint)`,
    params: { ...about(channel), cardId, title: card.title },
    path: paths.card(card),
  });
}

async function byActor(ctx: Context, channel: NamedChannel, cardId: number, quote: string) {
  const { title } = await findCard(ctx, cardId);
  return { ...about(channel), cardId, title, quote, name: await actorName(ctx) };
}

export async function tellCurators(
  ctx: Context,
  channel: NamedChannel,
  entry: Entry,
  note: string,
) {
  await notify(ctx, suggested, {
    key: entry.id,
    to: readersAmong(curatorsOf(channel.id), entry.cardId),
    params: await byActor(ctx, channel, entry.cardId, note),
    path: paths.channel(channel, 'curate'),
  });
}

/** Rules can bring in much, so each piece of news is told at most once a day. */
export const tellOfRules = (ctx: Context, channel: NamedChannel, variant: 'waiting' | 'failed') =>
  notify(ctx, tuned, {
    key: `${channel.id} ${variant} ${today(ctx.clock, 'UTC')}`,
    to: curatorsOf(channel.id),
    params: { ...about(channel), variant },
    path: paths.channel(channel, variant === 'waiting' ? 'curate' : 'edit/tuning'),
  });

export async function tellSubmitter(
  ctx: Context,
  channel: NamedChannel,
  { id, cardId, submittedBy }: Entry,
  variant: 'approved' | 'rejected' | 'removed',
  reason: string,
) {
  if (submittedBy === null) return;
  await notify(ctx, decided, {
    key: `${id} ${variant}`,
    to: readersAmong(onlyIfAmong(submittedBy, insidersOf(channel.id)), cardId),
    params: { ...(await byActor(ctx, channel, cardId, reason)), variant },
    path: paths.channelSubmissions,
  });
}

export const retractSuggestion = (ctx: Context, entryId: number) =>
  retract(ctx, suggested, { keys: [entryId] });

export const retractPost = (ctx: Context, entryId: number) =>
  retract(ctx, posted, { keys: [entryId] });

export async function tellOfRole(
  ctx: Context,
  channel: NamedChannel,
  personIds: number[],
  variant: ChannelRole,
) {
  await retract(ctx, roleGiven, { about: { channelId: channel.id }, from: personIds });
  await notify(ctx, roleGiven, {
    key: randomUUID(),
    to: personIds,
    params: { ...about(channel), variant },
    path: paths.channel(channel),
  });
}

export async function retractAll(ctx: Context, channelId: number, from?: People) {
  for (const kind of channelNotices) await retract(ctx, kind, { about: { channelId }, from });
}

export const retractFromOutsiders = (ctx: Context, channelId: number) =>
  retractAll(ctx, channelId, sql`(select id from people except ${insidersOf(channelId)})`);

/** Takes what was said of a card from those who can no longer open it. */
export async function retractFromShutOut(ctx: Context, cardId: number) {
  const everyone = sql`(select id from people)`;
  const from = sql`(${everyone} except ${readersAmong(everyone, cardId)})`;
  for (const kind of [posted, suggested, decided])
    await retract(ctx, kind, { about: { cardId }, from });
}
