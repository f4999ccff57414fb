import type { FastifyRequest } from 'fastify';
import { isAllowed, type Endpoint } from '#contract/endpoint.ts';
import type { Feature } from '#rules/features.ts';
import type { Actor, Context } from '../context.ts';
import { Problem } from '../problem.ts';
import { hashToken, isSameToken } from '../tokens.ts';

/** What the HTTP layer must ask of modules. `app/` supplies it. */
export interface Gate {
  /** A visitor's context for the organisation that answers at this host name, if one does. */
  contextFor(host: string): Promise<Context | undefined>;
  actorFor(ctx: Context, sessionToken: string): Promise<Actor | undefined>;
  isEnabled(ctx: Context, feature: Feature): Promise<boolean>;
}

export const sessionCookie = 'trellis_session';

/** Follows from the session's token, which other sites cannot read, so it needs no storage. */
export const csrfTokenFor = (sessionToken: string) => hashToken(`csrf ${sessionToken}`);

/** Decides whether a request may reach its endpoint, before its body is read. */
export async function admit(
  request: FastifyRequest,
  endpoint: Endpoint,
  gate: Gate,
  publicHost: string,
): Promise<Context | undefined> {
  const isWrite = endpoint.method !== 'GET';
  if (isWrite && isFromAnotherSite(request, publicHost)) throw new Problem('foreignOrigin');

  const visitor = await gate.contextFor(request.hostname.toLowerCase());
  if (!visitor) {
    if (endpoint.access === 'public') return undefined;
    throw new Problem('noOrganisation');
  }

  const ctx = { ...visitor, log: visitor.log.child({ reqId: request.id }) };
  if (endpoint.access !== 'public') {
    const token = request.cookies[sessionCookie];
    const actor = token ? await gate.actorFor(ctx, token) : undefined;
    if (!token || !actor) throw new Problem('signInRequired');
    if (isWrite && !isSameToken(String(request.headers['x-csrf-token']), csrfTokenFor(token)))
      throw new Problem('csrfTokenInvalid');
    if (!isAllowed(endpoint.access, actor.permissions)) throw new Problem('forbidden');
    ctx.actor = actor;
  }

  if (!(await gate.isEnabled(ctx, endpoint.feature))) throw new Problem('featureOff');
  return ctx;
}

/** Browsers name the calling page's origin on every write. Scripts name none. */
function isFromAnotherSite({ headers, host }: FastifyRequest, publicHost: string): boolean {
  if (headers.origin === undefined) return false;
  const from = URL.parse(headers.origin)?.host;
  return from !== host.toLowerCase() && from !== publicHost;
}
