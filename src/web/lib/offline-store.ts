/** Where the application leaves the offline page for the service worker. */
export const offlinePage = { cacheName: 'offline', path: '/i/offline' };
