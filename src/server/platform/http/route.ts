import type { z } from 'zod';
import type { Access, Endpoint } from '#contract/endpoint.ts';
import { validate } from '#rules/field-errors.ts';
import type { Context, UserContext } from '../context.ts';
import type { Route } from '../module.ts';
import { found, Problem } from '../problem.ts';
import type { Exchange } from './exchange.ts';

type ContextFor<A extends Access> = A extends 'public' ? Context : UserContext;

/** An endpoint whose output has no fields needs no result from its handler. */
type Result<Output extends z.ZodType> =
  z.input<Output> extends Record<string, never> ? unknown : z.input<Output>;

type Handler<C, Input extends z.ZodObject, Output extends z.ZodType> = (
  ctx: C,
  input: z.output<Input>,
  exchange: Exchange,
) => Promise<Result<Output>>;

/** Binds an endpoint to its handler, which runs once access, feature and input have been checked. */
export function route<Input extends z.ZodObject, Output extends z.ZodType, A extends Access>(
  endpoint: Endpoint<Input, Output, A>,
  handler: Handler<ContextFor<A>, NoInfer<Input>, NoInfer<Output>>,
): Route {
  return {
    endpoint,
    // The server has already refused a caller who is not signed in, unless the endpoint is public.
    handle: (ctx, input, exchange) =>
      handler(
        // oxlint-disable-next-line typescript/no-unsafe-type-assertion
        found(ctx, 'noOrganisation') as ContextFor<A>,
        checked(endpoint.input, input),
        exchange,
      ),
  };
}

/** As `route`, for the few public endpoints that also answer where there is no organisation. */
export function installationRoute<Input extends z.ZodObject, Output extends z.ZodType>(
  endpoint: Endpoint<Input, Output, 'public'>,
  handler: Handler<Context | undefined, NoInfer<Input>, NoInfer<Output>>,
): Route {
  return {
    endpoint,
    handle: (ctx, input, exchange) => handler(ctx, checked(endpoint.input, input), exchange),
  };
}

function checked<Input extends z.ZodObject>(schema: Input, input: unknown): z.output<Input> {
  const result = validate(schema, input);
  if (result.errors) throw new Problem('invalidInput', {}, result.errors);
  return result.data;
}
