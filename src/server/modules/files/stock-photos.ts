import { z } from 'zod';
import type { CheckedInput, OutputOf } from '#contract/endpoint.ts';
import type * as contract from '#contract/media-library.ts';
import { fromNow } from '#platform/clock.ts';
import type { Context } from '#platform/context.ts';
import { fetchOutside } from '#platform/outgoing/fetch.ts';
import { found, Problem } from '#platform/problem.ts';
import { pictureRules, stockImageOrigin, stockSiteOrigin, withReferral } from '#rules/media.ts';
import { checkSource } from './settings.ts';

const at = (origin: string) => z.url().startsWith(`${origin}/`);

const photo = z.object({
  blur_hash: z.string().max(100).nullish(),
  alt_description: z.string().nullish(),
  description: z.string().nullish(),
  urls: z.object({ raw: at(stockImageOrigin) }),
  links: z.object({ download_location: z.url() }),
  user: z.object({ name: z.string(), links: z.object({ html: at(stockSiteOrigin) }) }),
});

const answerSchema = z.union([
  z.array(z.unknown()).transform((results) => ({ results, total_pages: undefined })),
  z.object({ results: z.array(z.unknown()), total_pages: z.number() }),
]);

/** The body of a success, or undefined for a search that Unsplash takes for spam. */
async function callUnsplash(ctx: Context, path: string): Promise<unknown> {
  const { config } = ctx.services;
  const { apiUrl, accessKey } = found(config.unsplash, 'stockNotSetUp');
  const response = await fetchOutside(config, apiUrl.replace(/\/$/, '') + path, {
    headers: { authorization: `Client-ID ${accessKey}`, 'accept-version': 'v1' },
  });
  if (response.ok) return response.json().catch(() => null);
  if (response.status === 410) return undefined;
  if (response.status === 401) throw new Problem('stockKeyRefused');
  throw new Problem(
    [403, 429].includes(response.status) ? 'stockLimitReached' : 'stockUnavailable',
  );
}

type Found = OutputOf<typeof contract.searchStockPhotos>;

/** A photo that cannot be shown and credited as the terms ask is left out. */
function readPhotos(body: unknown, page: number): Found {
  if (body === undefined) return { items: [], hasMore: false };
  const { results, total_pages: pages } = found(
    answerSchema.safeParse(body).data,
    'stockUnavailable',
  );
  const items = results
    .flatMap((result) => photo.safeParse(result).data ?? [])
    .map(({ urls, links, user, ...rest }) => {
      const { pathname, search } = new URL(links.download_location);
      const alt = (rest.alt_description ?? rest.description ?? '').slice(0, 300).toWellFormed();
      const credit = {
        name: user.name.slice(0, 200).toWellFormed(),
        url: withReferral(user.links.html),
      };
      return {
        downloadPath: pathname + search,
        picture: {
          source: 'stock' as const,
          fileId: null,
          url: urls.raw,
          alt,
          blurHash: rest.blur_hash ?? null,
          credit,
        },
      };
    });
  return {
    items,
    hasMore: pages === undefined ? results.length === pictureRules.stockPageSize : page < pages,
  };
}

/** A new key has 50 calls an hour for the whole installation, so answers are kept for a while. */
const recent = new Map<string, { photos: Found; until: Date }>();
const mostKept = 200;

export async function searchStockPhotos(
  ctx: Context,
  { q, page }: CheckedInput<typeof contract.searchStockPhotos>,
): Promise<Found> {
  await checkSource(ctx, 'image_search');
  const query = new URLSearchParams({
    ...(q && { query: q, content_filter: 'high' }),
    page: String(page),
    per_page: String(pictureRules.stockPageSize),
  });
  const path = `${q ? '/search/photos' : '/photos'}?${query}`;
  const name = `${ctx.org.schema} ${path}`;
  const kept = recent.get(name);
  if (kept && kept.until > ctx.clock.now()) return kept.photos;

  const photos = readPhotos(await callUnsplash(ctx, path), page);
  for (const oldest of recent.keys().take(recent.size >= mostKept ? 1 : 0)) recent.delete(oldest);
  recent.set(name, { photos, until: fromNow(ctx.clock, 15, 'minutes') });
  return photos;
}

export async function chooseStockPhoto(ctx: Context, downloadPath: string): Promise<void> {
  await checkSource(ctx, 'image_search');
  await callUnsplash(ctx, downloadPath);
}
