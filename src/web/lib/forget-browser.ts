import { offlinePage } from './offline-store.ts';

/** They say nothing of who was here. */
const keptKeys = new Set(['selectedLanguage', 'mantine-color-scheme-value']);

async function emptyCaches() {
  for (const name of await caches.keys())
    if (name !== offlinePage.cacheName) await caches.delete(name);
}

async function dropDatabases() {
  // Not waited for: one that this page has open goes as the page does.
  for (const { name } of await indexedDB.databases()) if (name) indexedDB.deleteDatabase(name);
}

/** Removes what the application or an extension has stored. The server's answer to signing out empties the HTTP cache. */
export async function forgetBrowser(): Promise<void> {
  // Either store can be missing: over plain HTTP, or in a private window.
  await Promise.allSettled([emptyCaches(), dropDatabases()]);
  for (const key of Object.keys(localStorage)) if (!keptKeys.has(key)) localStorage.removeItem(key);
  sessionStorage.clear();
}
