import { z } from 'zod';
import type { CheckedInput } from '#contract/endpoint.ts';
import type * as contract from '#contract/live.ts';
import type { Context } from '#platform/context.ts';
import type { ProtocolRequest, ProtocolRoute } from '#platform/http/protocol-route.ts';
import { found, Problem } from '#platform/problem.ts';
import { checkIsLive, enterStream, isHostOf } from '../find-stream.ts';
import type { StoredStream } from '../tables.ts';
import { askMediaServer, unexpected } from './media-server.ts';
import { grantToken, isAdmitted, mediaPathOf, readToken } from './tokens.ts';

type Protocol = 'whip' | 'whep';

export async function createStreamToken(
  ctx: Context,
  { id, role }: CheckedInput<typeof contract.createStreamToken>,
) {
  const { card, stream } = await enterStream(ctx, id);
  if (role === 'host' && !isHostOf(ctx, card)) throw new Problem('notStreamHost');
  checkIsLive(stream);
  return {
    ...grantToken(ctx, stream, role === 'host' ? 'publish' : 'read'),
    url: `/live/${stream.uuid}/${role === 'host' ? 'whip' : 'whep'}`,
  };
}

const uuid = (text: string | undefined) => found(z.uuid().safeParse(text).data);

async function findByUuid({ db }: Context, { params }: ProtocolRequest) {
  const stream = db.selectFrom('streams').selectAll().where('uuid', '=', uuid(params.uuid));
  return found(await stream.executeTakeFirst());
}

async function dropSession(
  ctx: Context,
  stream: StoredStream,
  protocol: Protocol,
  session: string,
) {
  const path = `${mediaPathOf(stream)}/${protocol}/${session}`;
  await (await askMediaServer(ctx, 'webRtcUrl', path, { method: 'DELETE' })).body?.cancel();
}

/** Stops the host's video, and with it everyone's. */
export async function closeSession(ctx: Context, stream: StoredStream): Promise<void> {
  if (stream.mediaSession) await dropSession(ctx, stream, 'whip', stream.mediaSession);
}

/**
 * Offers and answers pass through Trellis, so the media server needs no certificate, host name or open
 * HTTP port. The token passes too, and the media server asks what it allows.
 */
const relay = (protocol: Protocol): ProtocolRoute[] => [
  {
    method: 'POST',
    path: `/live/:uuid/${protocol}`,
    async handle(ctx, request) {
      const token = request.headers.authorization?.replace(/^bearer +/i, '') ?? '';
      if (!readToken(ctx, token)) throw new Problem('streamTokenInvalid');
      const stream = await findByUuid(ctx, request);
      checkIsLive(stream);

      const response = await askMediaServer(
        ctx,
        'webRtcUrl',
        `${mediaPathOf(stream)}/${protocol}`,
        {
          method: 'POST',
          body: request.body,
          token,
        },
      );
      if (response.status !== 201) throw await refusalOf(ctx, response);
      const session = uuid(response.headers.get('location')?.split('/').at(-1));
      if (protocol === 'whip') await keepSession(ctx, stream, session);
      return {
        status: 201,
        type: 'application/sdp',
        headers: { location: `/live/${stream.uuid}/${protocol}/${session}` },
        body: await response.text(),
      };
    },
  },
  {
    method: 'DELETE',
    path: `/live/:uuid/${protocol}/:session`,
    // A session's address is its secret.
    async handle(ctx, request) {
      const stream = await findByUuid(ctx, request);
      if (stream.status === 'live')
        await dropSession(ctx, stream, protocol, uuid(request.params.session));
      return {};
    },
  },
];

async function refusalOf(ctx: Context, response: Response): Promise<Problem> {
  if (![400, 401, 404].includes(response.status)) return unexpected(ctx, response);
  await response.body?.cancel();
  if (response.status === 400)
    return new Problem('badRequest', { cause: 'the media server cannot answer this SDP offer.' });
  // With 404, the host's video has not arrived.
  return new Problem(response.status === 401 ? 'streamTokenInvalid' : 'streamNotLive');
}

async function keepSession(ctx: Context, stream: StoredStream, mediaSession: string) {
  const kept = await ctx.db
    .updateTable('streams')
    .set({ mediaSession })
    .where('cardId', '=', stream.cardId)
    .where('status', '=', 'live')
    .returning('cardId')
    .executeTakeFirst();
  if (kept) return;
  await dropSession(ctx, stream, 'whip', mediaSession);
  throw new Problem('streamOver');
}

export const signallingRoutes: ProtocolRoute[] = [
  ...relay('whip'),
  ...relay('whep'),
  {
    method: 'POST',
    path: '/live/admit',
    isForAnyAddress: true,
    handle: async (ctx, { body }) => ({ status: isAdmitted(ctx, body) ? 204 : 401 }),
  },
];
