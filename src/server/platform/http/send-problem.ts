import { STATUS_CODES } from 'node:http';
import type { FastifyReply, FastifyRequest } from 'fastify';
import type { ProblemDocument } from '#contract/common.ts';
import { inMegabytes, limits } from '#rules/limits.ts';
import { errorCode, errorMessage, outageIn, Problem } from '../problem.ts';

/** A stack for every request that is shed would add to the load. */
export const isWorthLogging = ({ status, code }: Problem) => status >= 500 && code !== 'overloaded';

export function sendProblem(error: unknown, request: FastifyRequest, reply: FastifyReply): void {
  const problem = asProblem(error, request.routeOptions.bodyLimit);
  const { code, status, params, message, errors } = problem;
  if (isWorthLogging(problem)) request.log.error({ err: error }, 'request failed');
  if (typeof params.minutes === 'number') reply.header('retry-after', params.minutes * 60);

  const document: ProblemDocument = {
    type: 'about:blank',
    title: STATUS_CODES[status] ?? 'Error',
    status,
    code,
    detail: message,
    params,
    errors,
  };
  reply
    .code(status)
    .type('application/problem+json')
    .header('cache-control', 'no-store')
    .send(document);
}

export function asProblem(error: unknown, bodyLimit: number = limits.jsonBodyBytes): Problem {
  if (error instanceof Problem) return error;

  const code = errorCode(error) ?? '';
  if (code === 'FST_ERR_CTP_BODY_TOO_LARGE')
    return new Problem('bodyTooLarge', { limit: inMegabytes(bodyLimit) });

  const outage = outageIn(error);
  if (outage) return outage;

  const status = error instanceof Error && 'statusCode' in error ? Number(error.statusCode) : 500;
  return status < 500
    ? new Problem('badRequest', { cause: errorMessage(error) })
    : new Problem('internal');
}
