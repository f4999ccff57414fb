import { useEffect } from 'react';
import { queryClient } from './queries.ts';
import { identityOf, sessionQuery, useSession } from './session.ts';
import { unsavedForms } from './unsaved.ts';

const channel = new BroadcastChannel('session');

// oxlint-disable-next-line unicorn/require-post-message-target-origin
export const tellOtherTabs = (identity: string) => channel.postMessage(identity);

/** Reloads this tab when another signs in, signs out or becomes someone else. The same person signing in again keeps it as it is. */
export function useOtherTabs(): void {
  const identity = identityOf(useSession());
  useEffect(() => {
    function follow({ data }: MessageEvent<string>) {
      if (data === identity || unsavedForms.size > 0)
        void queryClient.invalidateQueries(sessionQuery);
      else window.location.reload();
    }
    // Merely opening the sign-in page says nothing, since a tab with unsaved writing may be waiting for it.
    if (identity) tellOtherTabs(identity);
    channel.addEventListener('message', follow);
    return () => channel.removeEventListener('message', follow);
  }, [identity]);
}
