import { queryClient } from '#web/lib/queries.ts';
import { sessionQuery } from '#web/lib/session.ts';

const timeoutMs = 120_000;
/** A second failure this soon is not mended by reloading. */
const quietMs = 30_000;
const reloadedKey = 'reloadedForChunkAt';

/** Gives up on a page's code that never arrives. */
export function withinTime<T>(loading: Promise<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(
      () => reject(new Error('Importing a module script timed out.')),
      timeoutMs,
    );
    loading.finally(() => clearTimeout(timer)).then(resolve, reject);
  });
}

/** Code goes missing when the server is upgraded under an open tab. Each browser has its own words for that. */
export function shouldReloadFor(error: unknown): boolean {
  const isMissingCode = /dynamically imported module|module script|preload CSS/i.test(
    String(error),
  );
  const session = queryClient.getQueryData(sessionQuery.queryKey);
  // A visitor would be sent round to the provider and back for ever.
  const wouldLoop = !session?.user && session?.organisation?.signIn.isSsoForced;
  return (
    isMissingCode &&
    navigator.onLine &&
    !wouldLoop &&
    Date.now() - Number(sessionStorage.getItem(reloadedKey)) > quietMs
  );
}

export function reloadForChunk(): void {
  sessionStorage.setItem(reloadedKey, String(Date.now()));
  window.location.reload();
}
