import { z } from 'zod';
import { fromNow } from '#platform/clock.ts';
import type { Context } from '#platform/context.ts';
import { liveLimits } from '#rules/live.ts';
import type { StoredStream } from '../tables.ts';

/** What reading and sealing take. No organisation is among them, so one address can answer for all. */
export type Sealer = Pick<Context, 'services' | 'clock'>;

const grant = z.object({
  use: z.literal('media'),
  /** These two are in MediaMTX's own words. */
  action: z.enum(['publish', 'read', 'playback']),
  path: z.string(),
  expiresAt: z.number(),
});
type Grant = z.output<typeof grant>;

/** The media server records by path. */
export const mediaPathOf = ({ uuid, isRecorded }: StoredStream) =>
  `trellis/${isRecorded ? 'recorded' : 'unrecorded'}/${uuid}`;

/** A token for one action on one stream. The caller has checked that the actor may take it. */
export function grantToken(ctx: Sealer, stream: StoredStream, action: Grant['action']) {
  const expiresAt = fromNow(ctx.clock, liveLimits.tokenSeconds / 60, 'minutes');
  const granted: Grant = {
    use: 'media',
    action,
    path: mediaPathOf(stream),
    expiresAt: expiresAt.getTime(),
  };
  return { token: ctx.services.secrets.seal(JSON.stringify(granted)), expiresAt };
}

export function readToken({ services, clock }: Sealer, token: string): Grant | undefined {
  try {
    const granted = grant.parse(JSON.parse(services.secrets.open(token)));
    return granted.expiresAt > clock.now().getTime() ? granted : undefined;
  } catch {
    return undefined;
  }
}

const question = z.object({ token: z.string(), action: z.string(), path: z.string() });

/** The answer to what MediaMTX asks of each publisher and reader, given the body of its request. */
export function isAdmitted(ctx: Sealer, body: string): boolean {
  try {
    const { token, action, path } = question.parse(JSON.parse(body));
    const granted = readToken(ctx, token);
    return granted?.action === action && granted.path === path;
  } catch {
    return false;
  }
}
