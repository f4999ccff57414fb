import type { IncomingHttpHeaders } from 'node:http';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import type { TokenScope } from '#rules/standing.ts';
import type { Config } from '../config.ts';
import type { Context } from '../context.ts';
import { found, type Problem } from '../problem.ts';
import { browserOf, type Browser } from './exchange.ts';
import { admitToken, admitVisitor, type Gate } from './guard.ts';
import { asProblem, isWorthLogging, sendProblem } from './send-problem.ts';

export interface ProtocolRequest {
  params: Record<string, string | undefined>;
  query: URLSearchParams;
  /** As it was sent, for signatures that cover its exact bytes. */
  rawQuery: string;
  headers: IncomingHttpHeaders;
  body: string;
}

export type ProtocolAnswer =
  | { redirect: string }
  | { status?: number; type?: string; headers?: Record<string, string>; body?: string | Buffer };

/**
 * A route whose form is set by someone else's protocol, such as SAML or SCIM, and which is therefore not in the contract.
 * It has no session and no check of its origin: the protocol's own proof must stand in for both.
 */
export interface ProtocolRoute {
  method: 'GET' | 'POST' | 'PUT' | 'PATCH' | 'DELETE';
  /** In Fastify's form, with `:name` for a parameter. */
  path: `/${string}`;
  /** It needs an API token with this scope, whose owner is then the actor. Otherwise anyone may call. */
  scope?: TokenScope;
  /** It is called by other servers, and so passes the IP allow-list. */
  isForAnyAddress?: true;
  handle(ctx: Context, request: ProtocolRequest, browser: Browser): Promise<ProtocolAnswer>;
  /** The protocol's own form of a refusal. Otherwise it is a problem document. */
  refuse?(problem: Problem): ProtocolAnswer;
}

export function bindProtocolRoute(
  server: FastifyInstance,
  route: ProtocolRoute,
  gate: Gate,
  config: Config,
): void {
  const contexts = new WeakMap<FastifyRequest, Context>();

  server.route<{ Params: ProtocolRequest['params']; Body: string | undefined }>({
    method: route.method,
    url: route.path,
    exposeHeadRoute: false,

    async onRequest(request) {
      const ctx = found(await admitVisitor(request, gate, route.isForAnyAddress), 'noOrganisation');
      if (route.scope) ctx.actor = await admitToken(request, ctx, gate, route.scope);
      contexts.set(request, ctx);
    },

    async handler(request, reply) {
      const { params, headers, body = '', url } = request;
      const rawQuery = url.includes('?') ? url.slice(url.indexOf('?') + 1) : '';
      const answer = await route.handle(
        found(contexts.get(request)),
        { params, headers, body, rawQuery, query: new URLSearchParams(rawQuery) },
        browserOf(request, reply, config),
      );
      return send(reply, answer);
    },

    errorHandler(error, request, reply) {
      if (!route.refuse) return sendProblem(error, request, reply);
      const problem = asProblem(error);
      if (isWorthLogging(problem)) request.log.error({ err: error }, 'request failed');
      void send(reply, route.refuse(problem));
    },
  });
}

function send(reply: FastifyReply, answer: ProtocolAnswer) {
  reply.header('cache-control', 'no-store');
  if ('redirect' in answer) return reply.redirect(answer.redirect, 303);
  if (answer.type) reply.type(answer.type);
  return reply
    .code(answer.status ?? 200)
    .headers(answer.headers ?? {})
    .send(answer.body);
}
