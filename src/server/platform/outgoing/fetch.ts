import { lookup } from 'node:dns';
import { isIP, type LookupFunction } from 'node:net';
import type { Agent } from 'undici';
import { inMegabytes, limits } from '#rules/limits.ts';
import type { Config } from '../config.ts';
import { errorCode, errorMessage, Problem } from '../problem.ts';
import { refusalOfAddress } from './addresses.ts';

export interface OutgoingRequest {
  method?: string;
  headers?: Record<string, string>;
  body?: string;
  /** Only a GET is ever redirected. */
  redirect?: 'follow' | 'manual';
  maxBytes?: number;
  /** For the whole exchange, with its redirects and its body. */
  timeoutMs?: number;
  signal?: AbortSignal;
}

export interface OutgoingAnswer {
  /** After any redirects. */
  url: URL;
  status: number;
  headers: Headers;
  content: AsyncIterable<Uint8Array>;
}

type Ranges = Pick<Config, 'outgoingAllowedRanges'>;

/** However long a whole exchange may take, a server that is silent for this long has stopped. */
const silenceMs = 60_000;

/** It is large, and many installations never call out. */
const undici = () => import('undici');

/** With `streamOutside`, the only way to call an address that a user has supplied. The answer comes whole, whatever its status. */
export function fetchOutside(
  config: Ranges,
  address: string | URL,
  request: OutgoingRequest = {},
): Promise<Response> {
  return streamOutside(config, address, request, async ({ url, status, headers, content }) => {
    const chunks = await Array.fromAsync(content);
    const response = new Response(chunks.length > 0 ? Buffer.concat(chunks) : null, {
      status,
      headers,
    });
    // As from `fetch`, it is the address after any redirects, from which relative links start.
    return Object.defineProperty(response, 'url', { value: url.href });
  });
}

/** As `fetchOutside`, for what is too large to hold. The connection is closed when `use` has finished. */
export async function streamOutside<T>(
  { outgoingAllowedRanges }: Ranges,
  address: string | URL,
  { timeoutMs = limits.outgoingSeconds * 1000, ...request }: OutgoingRequest,
  use: (answer: OutgoingAnswer) => Promise<T>,
): Promise<T> {
  const deadline = AbortSignal.timeout(timeoutMs);
  const signal = request.signal ? AbortSignal.any([deadline, request.signal]) : deadline;
  const follows = request.redirect !== 'manual' && (request.method ?? 'GET') === 'GET';
  let url = webAddress(address);

  for (let hop = 0; hop <= limits.outgoingRedirects; hop++) {
    const dispatcher = await checkedAgent(url, outgoingAllowedRanges);
    try {
      const answer = await send(url, { ...request, signal }, dispatcher);
      const location = answer.headers.get('location');
      if (!follows || location === null || ![301, 302, 303, 307, 308].includes(answer.status))
        return await use(answer);

      const next = webAddress(location, url);
      // Headers can hold credentials, which are for the server that was named.
      if (next.origin !== url.origin) request.headers = undefined;
      url = next;
    } finally {
      await dispatcher.destroy();
    }
  }
  throw new Problem('outgoingTooManyRedirects', { host: url.host });
}

function webAddress(address: string | URL, base?: URL): URL {
  const url = URL.parse(address, base);
  if (!url || !['http:', 'https:'].includes(url.protocol) || url.username || url.password)
    throw new Problem('outgoingBadAddress');
  return url;
}

async function send(
  url: URL,
  { method, headers, body, signal, maxBytes = limits.outgoingBytes }: OutgoingRequest,
  dispatcher: Agent,
): Promise<OutgoingAnswer> {
  const { host } = url;
  function fail(error: unknown): never {
    const cause = error instanceof Error && error.cause ? error.cause : error;
    if (cause instanceof Problem) throw cause;
    if (signal?.aborted) throw new Problem('outgoingTimedOut', { host });
    throw new Problem('outgoingFailed', { host, cause: errorCode(cause) ?? errorMessage(cause) });
  }
  const options = { method, headers, body, signal, dispatcher, redirect: 'manual' } as const;
  const answer = await (await undici()).fetch(url, options).catch(fail);

  async function* content() {
    const chunks: AsyncIterable<Uint8Array> | Uint8Array[] = answer.body ?? [];
    let size = 0;
    try {
      for await (const chunk of chunks) {
        size += chunk.length;
        if (size > maxBytes)
          throw new Problem('outgoingTooLarge', { host, limit: inMegabytes(maxBytes) });
        yield chunk;
      }
    } catch (error) {
      fail(error);
    }
  }
  return {
    url,
    status: answer.status,
    headers: new Headers([...answer.headers]),
    content: content(),
  };
}

async function checkedAgent(
  { host, hostname, protocol }: URL,
  allowedRanges: readonly string[],
): Promise<Agent> {
  const refusalOf = (ip: string) => {
    const code = refusalOfAddress(ip, protocol, allowedRanges);
    return code && new Problem(code, { host });
  };
  // A host that is already an IP address is never looked up.
  const bareHost = hostname.replaceAll(/[[\]]/g, '');
  const refusal = isIP(bareHost) ? refusalOf(bareHost) : undefined;
  if (refusal) throw refusal;

  return new (await undici()).Agent({
    connect: { lookup: checkedLookup(refusalOf), autoSelectFamily: true },
    headersTimeout: silenceMs,
    bodyTimeout: silenceMs,
  });
}

/** The socket connects to exactly the addresses that were checked, so a name cannot change its answer in between. */
function checkedLookup(refusalOf: (ip: string) => Problem | undefined): LookupFunction {
  return (hostname, options, done) =>
    lookup(hostname, { ...options, all: true }, (error, addresses) => {
      if (error) return done(error, []);
      const refusals = addresses.map(({ address }) => refusalOf(address));
      const allowed = addresses.filter((_, index) => !refusals[index]);
      done(allowed.length > 0 ? null : (refusals[0] ?? null), allowed);
    });
}
