import { startWebServer } from './web-server.ts';

const photo = (number: number) => ({
  id: `photo-${number}`,
  blur_hash: 'LEHV6nWB2yk8pyo0adR*.7kCMdnj',
  description: null,
  alt_description: `Turbine ${number}`,
  urls: { raw: `https://images.unsplash.com/photo-${number}?ixid=view${number}` },
  links: {
    download_location: `https://api.unsplash.com/photos/photo-${number}/download?ixid=view${number}`,
  },
  user: { name: 'Pat <b>Lens</b>', links: { html: 'https://unsplash.com/@pat' } },
});

/** Answers on loopback in the shapes of Unsplash's OpenAPI description. It has 31 photos, and a search for a number gets that status. */
export async function startUnsplash() {
  const requests: string[] = [];
  const server = await startWebServer((request, response) => {
    requests.push(request.url);
    const { pathname, searchParams } = new URL(request.url, 'http://stand-in.invalid');
    const size = Number(searchParams.get('per_page') ?? 10);
    const start = (Number(searchParams.get('page') ?? 1) - 1) * size;
    const results = Array.from({ length: 31 }, (_, index) => photo(index + 1)).slice(
      start,
      start + size,
    );
    const bodies = {
      '/photos': results,
      '/search/photos': { total: 31, total_pages: Math.ceil(31 / size), results },
    };
    const isAuthorised = request.headers.authorization === 'Client-ID test-key';
    response
      .writeHead(isAuthorised ? Number(searchParams.get('query')) || 200 : 401)
      .end(JSON.stringify(bodies[pathname] ?? { url: photo(1).urls.raw }));
  });
  return {
    ...server,
    requests,
    settings: {
      UNSPLASH_ACCESS_KEY: 'test-key',
      UNSPLASH_API_URL: server.url,
      OUTGOING_ALLOWED_RANGES: '127.0.0.1',
    },
  };
}
