import type { Context } from '#platform/context.ts';
import type { Browser } from '#platform/http/exchange.ts';
import type {
  ProtocolAnswer,
  ProtocolRequest,
  ProtocolRoute,
} from '#platform/http/protocol-route.ts';
import { found, Problem } from '#platform/problem.ts';
import { findProvider } from './read-providers.ts';
import { causeOf } from './refusal.ts';
import { problemPath } from './round-trip.ts';
import type { StoredProvider } from './tables.ts';

type Handler<Answer> = (
  ctx: Context,
  provider: StoredProvider,
  request: ProtocolRequest,
  browser: Browser,
) => Promise<Answer>;

/** A route at `/sso/{id}/{name}`. */
export function providerRoute(
  method: 'GET' | 'POST',
  name: string,
  handler: Handler<ProtocolAnswer>,
): ProtocolRoute {
  return {
    method,
    path: `/sso/:id/${name}`,
    async handle(ctx, request, browser) {
      const provider = found(await findProvider(ctx, request.params.id), 'ssoUnavailable');
      return handler(ctx, provider, request, browser).catch((error: unknown) => {
        if (error instanceof Problem)
          ctx.log.warn(
            { provider: provider.id, code: error.code, cause: causeOf(error) },
            'single sign-on refused',
          );
        throw error;
      });
    },
  };
}

export const toSignInPage = (problem: Problem) => ({ redirect: problemPath(problem) });

/** A route that a person passes through. Its handler says where they go next, and a refusal takes them to the sign-in page. */
export function browserRoute(
  method: 'GET' | 'POST',
  name: string,
  handler: Handler<string>,
): ProtocolRoute {
  return {
    ...providerRoute(method, name, async (...call) => ({ redirect: await handler(...call) })),
    refuse: toSignInPage,
  };
}
