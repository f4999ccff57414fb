import type { Context } from '#platform/context.ts';
import { streamOutside } from '#platform/outgoing/fetch.ts';
import { Problem } from '#platform/problem.ts';
import type { StoredDelivery, StoredDestination } from './tables.ts';

/** How one kind of destination is spoken to. */
export interface Protocol {
  bodyOf(ctx: Context, destination: StoredDestination, delivery: StoredDelivery): Promise<unknown>;
  send(ctx: Context, destination: StoredDestination, delivery: StoredDelivery): Promise<Answer>;
}

export interface Answer {
  status: number;
  isTaken: boolean;
}

/** Anyone can sign in to the sample, so its addresses are nobody's choice. */
export function refuseInSample({ org }: Context): void {
  if (org.isSample) throw new Problem('sampleCallsNobody');
}

/** The answer's body is never read, so a log cannot be used to read pages from inside the network. */
export function postJson(
  ctx: Context,
  url: string | URL,
  headers: Record<string, string>,
  body: string,
): Promise<Answer> {
  refuseInSample(ctx);
  return streamOutside(
    ctx.services.config,
    url,
    {
      method: 'POST',
      headers: { 'content-type': 'application/json', 'user-agent': 'Trellis', ...headers },
      body,
      timeoutMs: 15_000,
    },
    async ({ status }) => ({ status, isTaken: status >= 200 && status < 300 }),
  );
}

export const basicAuthorization = (username: string, password: string) =>
  `Basic ${Buffer.from(`${username}:${password}`).toString('base64')}`;
