import { streamPart } from '#contract/stream-part.ts';
import { findEditableCard, isWithheld, openCard, type FoundCard } from '#modules/content/api.ts';
import { isInOwnName } from '#modules/learning/api.ts';
import { fromNow } from '#platform/clock.ts';
import type { Context } from '#platform/context.ts';
import { found, Problem } from '#platform/problem.ts';
import { liveLimits, type StreamRole } from '#rules/live.ts';
import type { StoredStream } from './tables.ts';

const selectStream = ({ db }: Context, cardId: number) =>
  db.selectFrom('streams').selectAll().where('cardId', '=', cardId);

export const findStream = async (ctx: Context, cardId: number) =>
  found(await selectStream(ctx, cardId).executeTakeFirst(), 'cardNotAvailable');

/** Every change of a stream's state begins here, in a transaction. */
export const lockStream = async (ctx: Context, cardId: number) =>
  found(await selectStream(ctx, cardId).forNoKeyUpdate().executeTakeFirst(), 'cardNotAvailable');

export const partOf = ({ parts }: Pick<FoundCard, 'parts'>) => streamPart.parse(parts.stream ?? {});

export const isHostOf = (ctx: Context, card: FoundCard) =>
  card.mayEdit && card.authorId === ctx.actor.id && isInOwnName(ctx);

/** A stream whose video and chat the actor may have, by the check that opens any card's material. */
export async function enterStream(ctx: Context, cardId: number) {
  const card = await openCard(ctx, cardId, 'video_stream');
  if (await isWithheld(ctx, card)) throw new Problem('streamWithheld');
  return { card, stream: await findStream(ctx, cardId) };
}

export const openAsEditor = (ctx: Context, cardId: number) =>
  findEditableCard(ctx, cardId, 'video_stream');

export function checkIsLive({ status }: StoredStream): void {
  if (status !== 'live') throw new Problem(status === 'past' ? 'streamOver' : 'streamNotLive');
}

/** Whoever was last heard of before this has gone. */
export const presentSince = ({ clock }: Context, role: StreamRole) =>
  fromNow(clock, -liveLimits.presenceSeconds[role] / 60, 'minutes');

export const isHostPresent = (ctx: Context, { isOnAir, hostSeenAt }: StoredStream) =>
  isOnAir && hostSeenAt !== null && hostSeenAt >= presentSince(ctx, 'host');

/** The window from which the actor is broadcasting any stream now. */
export const findBusyStudio = (ctx: Context) =>
  ctx.db
    .selectFrom('streams')
    .innerJoin('cards', 'cards.id', 'streams.cardId')
    .select(['cardId', 'studio'])
    .where('streams.status', '=', 'live')
    .where('authorId', '=', ctx.actor.id)
    .where('studio', 'is not', null)
    .where('hostSeenAt', '>=', presentSince(ctx, 'host'))
    .executeTakeFirst();

export const describeStream = ({ uuid, status }: Pick<StoredStream, 'uuid' | 'status'>) =>
  ({ uuid, status, videoStreamType: 'agora_video_stream' }) as const;
