import type { Config } from '#platform/config.ts';
import type { Context, Services } from '#platform/context.ts';
import { publicUrl } from '#platform/own-urls.ts';
import { Problem } from '#platform/problem.ts';
import { findMediaMtx, isLoopback, startOwnServer, type OwnServer } from './own-server.ts';

interface Addresses {
  webRtcUrl: string;
  playbackUrl: string;
}

const answerWithinMs = 30_000;

export function setupOf(config: Config): 'ready' | 'local' | 'missing' {
  if (config.media.server) return 'ready';
  if (!config.media.mayStartServer || !findMediaMtx()) return 'missing';
  return isLoopback(config.media.host) && !isLoopback(publicUrl(config).hostname)
    ? 'local'
    : 'ready';
}

const ownServers = new WeakMap<Services, Promise<OwnServer>>();

/** The operator's media server, or else our own, which starts at the first need and again after a crash. */
async function findMediaServer(ctx: Context): Promise<Addresses> {
  const { services } = ctx;
  if (services.config.media.server) return services.config.media.server;
  let starting = ownServers.get(services);
  if (!starting) {
    const program = services.config.media.mayStartServer && findMediaMtx();
    if (!program) throw new Problem('mediaServerMissing');
    starting = startOwnServer(ctx, program);
    ownServers.set(services, starting);
    const forget = () => ownServers.delete(services);
    starting.then(({ ended }) => ended).then(forget, forget);
  }
  return starting;
}

export async function stopOwnServer(services: Services): Promise<void> {
  const server = await ownServers.get(services)?.catch(() => undefined);
  await server?.stop();
}

/** A request to the media server. Its address is the operator's, and never a user's. */
export async function askMediaServer(
  ctx: Context,
  service: keyof Addresses,
  path: string,
  { token, ...init }: Omit<RequestInit, 'headers'> & { token?: string } = {},
): Promise<Response> {
  try {
    const base = (await findMediaServer(ctx))[service].replace(/\/$/, '');
    return await fetch(`${base}/${path}`, {
      signal: AbortSignal.timeout(answerWithinMs),
      redirect: 'manual',
      ...init,
      headers: {
        ...(token && { authorization: `Bearer ${token}` }),
        ...(init.body !== undefined && { 'content-type': 'application/sdp' }),
      },
    });
  } catch (err) {
    if (err instanceof Problem) throw err;
    ctx.log.error({ err }, 'the media server cannot be reached');
    throw new Problem('mediaServerUnreachable');
  }
}

export async function reachMediaServer(ctx: Context): Promise<void> {
  // MediaMTX answers this one path with nothing, and asks for no token.
  await (await askMediaServer(ctx, 'webRtcUrl', 'favicon.ico')).body?.cancel();
}

/** For an answer that should never come. The cause is for the operator, in the log. */
export async function unexpected(ctx: Context, response: Response): Promise<Problem> {
  const answer = (await response.text()).slice(0, 500);
  ctx.log.error({ status: response.status, answer }, 'the media server refused a request');
  return new Problem('mediaServerUnreachable');
}
