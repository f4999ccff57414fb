import type { FastifyReply, FastifyRequest } from 'fastify';
import type { Config } from '../config.ts';
import { publicUrl } from '../own-urls.ts';
import type { Watch } from './event-stream.ts';
import type { Upload } from './upload.ts';

export const sessionCookie = 'trellis_session';

export interface Caller {
  address: string;
  /** The host name that was asked for. */
  host: string;
  userAgent: string;
  /** The request was forwarded by a proxy that is not in `TRUSTED_PROXIES`, so `address` is the proxy's. */
  isBehindUnknownProxy: boolean;
}

/** Who is calling, and their cookies. Every cookie is for this host alone, and hidden from scripts. */
export interface Browser extends Caller {
  sessionToken: string | undefined;
  cookie(name: string): string | undefined;
  setCookie(name: string, value: string, expiresAt: Date): void;
  clearCookie(name: string): void;
  setSession(session: { token: string; expiresAt: Date }): void;
  /** Also empties the browser's cache of this site, which holds pictures and files that the person has seen. */
  clearSession(): void;
}

/** The little of HTTP that a handler may touch. */
export interface Exchange extends Browser {
  upload: Upload;
  /** A person has followed a link here, and could not read a problem document. */
  wantsPage: boolean;
  /** For long work that is of no use once the caller has hung up. */
  whenGone(): AbortSignal;
  /** On a live endpoint, how to follow the output. It is used only if the caller asked for a stream. */
  follow(watch: Watch): void;
}

export function browserOf(request: FastifyRequest, reply: FastifyReply, config: Config): Browser {
  const secure = request.protocol === 'https' || publicUrl(config).protocol === 'https:';
  const options = { path: '/', httpOnly: true, sameSite: 'lax', secure } as const;
  const setCookie: Browser['setCookie'] = (name, value, expires) =>
    void reply.setCookie(name, value, { ...options, expires });
  const clearCookie = (name: string) => void reply.clearCookie(name, options);

  return {
    address: request.ip,
    host: request.hostname.toLowerCase(),
    userAgent: request.headers['user-agent'] ?? '',
    isBehindUnknownProxy:
      request.headers['x-forwarded-for'] !== undefined && (request.ips?.length ?? 1) === 1,
    sessionToken: request.cookies[sessionCookie],
    cookie: (name) => request.cookies[name],
    setCookie,
    clearCookie,
    setSession: ({ token, expiresAt }) => setCookie(sessionCookie, token, expiresAt),
    clearSession() {
      clearCookie(sessionCookie);
      reply.header('clear-site-data', '"cache"');
    },
  };
}
