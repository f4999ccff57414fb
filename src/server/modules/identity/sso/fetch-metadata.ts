import type { Context } from '#platform/context.ts';
import { fetchOutside } from '#platform/outgoing/fetch.ts';
import { Problem } from '#platform/problem.ts';

export async function fetchMetadata(ctx: Context, url: URL, maxBytes?: number): Promise<string> {
  const response = await fetchOutside(ctx.services.config, url, { maxBytes });
  if (!response.ok)
    throw new Problem('metadataNotFetched', { host: url.host, status: response.status });
  return response.text();
}
