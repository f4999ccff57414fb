import type { FastifyRequest } from 'fastify';
import { isAllowed, takesStanding, type Endpoint } from '#contract/endpoint.ts';
import type { Feature } from '#rules/features.ts';
import type { Standing, TokenScope } from '#rules/standing.ts';
import type { Actor, Context } from '../context.ts';
import { publicUrl } from '../own-urls.ts';
import { found, Problem } from '../problem.ts';
import { hashToken, isSameToken } from '../tokens.ts';
import { sessionCookie } from './exchange.ts';

/** What the HTTP layer must ask of modules. `app/` supplies it. */
export interface Gate {
  /** A visitor's context for the organisation that answers at this host name, if one does. */
  contextFor(host: string): Promise<Context | undefined>;
  isAddressAllowed(ctx: Context, address: string): Promise<boolean>;
  /** `isActivity` puts off the idle timeout. */
  actorFor(ctx: Context, sessionToken: string, isActivity: boolean): Promise<Actor | undefined>;
  actorForToken(ctx: Context, apiToken: string): Promise<Actor | undefined>;
  /** For the context's actor. */
  isEnabled(ctx: Context, feature: Feature): Promise<boolean>;
  /** For the context's actor. It must make no query while the paywall is off. */
  isBehindPaywall(ctx: Context): Promise<boolean>;
  /** Told before each write by someone who is acting as another person. */
  noteActing(ctx: Context, endpoint: Endpoint): Promise<void>;
}

export const apiTokenPrefix = 'trellis_';

/** Follows from the session's token, which other sites cannot read, so it needs no storage. */
export const csrfTokenFor = (sessionToken: string) => hashToken(`csrf ${sessionToken}`);

/** Decides whether a request may reach its endpoint, before its body is read. */
export async function admit(
  request: FastifyRequest,
  endpoint: Endpoint,
  gate: Gate,
): Promise<Context | undefined> {
  const isWrite = endpoint.method !== 'GET';
  const ctx = await admitVisitor(request, gate, endpoint.isForAnyAddress);
  if (isWrite && isFromAnotherSite(request, ctx)) throw new Problem('foreignOrigin');
  if (!ctx) {
    if (endpoint.access === 'public') return undefined;
    throw new Problem('noOrganisation');
  }

  const isKeptOut = async (actor: Actor) =>
    !endpoint.passesPaywall && (await gate.isBehindPaywall({ ...ctx, actor }));

  if (endpoint.knowsCaller) {
    const actor = await identify(request, ctx, gate, endpoint).catch((error: unknown) => {
      const code = error instanceof Problem && error.code;
      const isStale = endpoint.isBackground && code === 'csrfTokenInvalid';
      if (code !== 'signInRequired' && !isStale) throw error;
    });
    if (actor && takesStanding(endpoint, actor.standing ?? 'own') && !(await isKeptOut(actor)))
      ctx.actor = actor;
  } else if (endpoint.access !== 'public') {
    ctx.actor = await identify(request, ctx, gate, endpoint);
    const { standing = 'own', permissions } = ctx.actor;
    if (!takesStanding(endpoint, standing)) throw refusalOf(standing);
    if (!isAllowed(endpoint.access, permissions)) throw new Problem('forbidden');
    if (await isKeptOut(ctx.actor)) throw new Problem('subscriptionRequired');
  }

  if (!(await gate.isEnabled(ctx, endpoint.feature))) throw new Problem('featureOff');
  return ctx;
}

function identify(request: FastifyRequest, ctx: Context, gate: Gate, endpoint: Endpoint) {
  // A proxy in front may add a bearer token of its own to a browser's requests.
  const usesToken = bearerToken(request)?.startsWith(
    request.cookies[sessionCookie] ? apiTokenPrefix : '',
  );
  return usesToken
    ? admitToken(request, ctx, gate, endpoint.method === 'GET' ? 'read' : 'write')
    : admitSession(request, ctx, gate, endpoint);
}

/** The organisation at the request's host, if its allow-list lets the caller in. */
export async function admitVisitor(request: FastifyRequest, gate: Gate, isForAnyAddress = false) {
  const visitor = await gate.contextFor(request.hostname.toLowerCase());
  if (!visitor) return undefined;
  if (!isForAnyAddress && !(await gate.isAddressAllowed(visitor, request.ip)))
    throw new Problem('addressNotAllowed');
  return { ...visitor, log: visitor.log.child({ reqId: request.id }) };
}

const bearerToken = ({ headers }: FastifyRequest) =>
  headers['x-api-token']?.toString() ?? /^bearer +(\S+)$/i.exec(headers.authorization ?? '')?.[1];

export async function admitToken(
  request: FastifyRequest,
  ctx: Context,
  gate: Gate,
  scope: TokenScope,
): Promise<Actor> {
  const token = bearerToken(request);
  const actor = found(token ? await gate.actorForToken(ctx, token) : undefined, 'tokenInvalid');
  if (!actor.token?.scopes.includes(scope)) throw new Problem('tokenLacksScope', { scope });
  return actor;
}

async function admitSession(
  request: FastifyRequest,
  ctx: Context,
  gate: Gate,
  { method, isLive, isBackground }: Endpoint,
): Promise<Actor> {
  const token = found(request.cookies[sessionCookie], 'signInRequired');
  if (isFetchedByAnotherOrigin(request)) throw new Problem('foreignOrigin');
  // A live stream reconnects by itself, with nobody there.
  const actor = found(await gate.actorFor(ctx, token, !isLive && !isBackground), 'signInRequired');
  if (
    method !== 'GET' &&
    !isSameToken(String(request.headers['x-csrf-token']), csrfTokenFor(token))
  )
    throw new Problem('csrfTokenInvalid');
  return actor;
}

function refusalOf(standing: Standing): Problem {
  if (standing === 'unverified') return new Problem('secondStepRequired');
  if (standing === 'token') return new Problem('notWithToken');
  return new Problem(standing === 'own' ? 'forbidden' : 'notWhileActing');
}

/** Browsers name the calling page's origin on every write. Scripts name none. */
function isFromAnotherSite({ headers, host }: FastifyRequest, ctx: Context | undefined): boolean {
  if (headers.origin === undefined) return false;
  const from = URL.parse(headers.origin)?.host;
  const ownHost = ctx && publicUrl(ctx.services.config, ctx.org.host).host;
  return from === undefined || (from !== host.toLowerCase() && from !== ownHost);
}

/** Cookies are shared between ports, so a course could otherwise make the learner's reads, though never see the answers. */
const isFetchedByAnotherOrigin = ({ headers }: FastifyRequest) =>
  headers['sec-fetch-site'] === 'same-site' && headers['sec-fetch-dest'] !== 'document';
