// The service worker. It stores nothing itself, and answers only when a page cannot be fetched. Pages always come
// from the server, so neither the application nor its content security policy can go stale here.
import { offlinePage } from '#web/lib/offline-store.ts';

/** Set by the build. */
declare const APPLICATION_SCRIPT: string;

// TypeScript's own types for workers cannot be loaded beside those for pages.
interface WorkerEvents {
  install: { addRoutes?: (rules: object[]) => Promise<void> };
  activate: { waitUntil: (work: Promise<unknown>) => void };
  fetch: { request: Request; respondWith: (response: Promise<Response>) => void };
}
declare const self: {
  addEventListener: <Name extends keyof WorkerEvents>(
    name: Name,
    listener: (event: WorkerEvents[Name]) => void,
  ) => void;
  skipWaiting: () => Promise<void>;
  clients: {
    claim: () => Promise<void>;
    matchAll: () => Promise<{ postMessage: (message: string, transfer: []) => void }[]>;
  };
};

self.addEventListener('install', (event) => {
  // No open page depends on the worker before it, so there is nothing to wait for.
  void self.skipWaiting();
  // Where the browser can, other requests then go to the network without waking the worker.
  const rules = ['cors', 'no-cors', 'same-origin'].map((requestMode) => ({
    condition: { requestMode },
    source: 'network',
  }));
  event.addRoutes?.(rules).catch(() => {});
});

async function announceVersion() {
  await self.clients.claim();
  for (const page of await self.clients.matchAll()) page.postMessage(APPLICATION_SCRIPT, []);
}
self.addEventListener('activate', (event) => event.waitUntil(announceVersion()));

async function whileOffline(): Promise<Response> {
  const stored = await caches.match(offlinePage.path, { cacheName: offlinePage.cacheName });
  if (!stored) return Response.error();
  return new Response(stored.body, {
    headers: {
      'content-type': 'text/html; charset=utf-8',
      'content-security-policy':
        "default-src 'none'; style-src 'unsafe-inline'; img-src data:; frame-ancestors 'none'",
    },
  });
}

self.addEventListener('fetch', (event) => {
  const { request } = event;
  const isPage =
    request.destination === 'document' &&
    request.method === 'GET' &&
    !/^\/(api|sso|saml)\//.test(new URL(request.url).pathname);
  if (isPage) event.respondWith(fetch(request).catch(whileOffline));
});
