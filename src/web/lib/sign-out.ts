import { signOut } from '#contract/identity.ts';
import { paths } from '#rules/paths.ts';
import { call, problemOf } from './api.ts';
import { forgetBrowser } from './forget-browser.ts';
import { tellOtherTabs } from './other-tabs.ts';
import { queryClient } from './queries.ts';
import { here, leaveFor, restartAt, sessionQuery, withNext } from './session.ts';
import { unsavedForms } from './unsaved.ts';

/** Standing idle here is no reason to be signed out of the provider's other applications. */
export async function leave(reason: 'explicit' | 'idle'): Promise<void> {
  const ended = await call(signOut, {}).catch((error: unknown) => {
    // A session that has ended needs no ending, and the server ends an idle one by itself.
    if (problemOf(error)?.code !== 'signInRequired' && reason !== 'idle') throw error;
  });
  await forgetBrowser();

  // What was being written is hidden, and is there again once its writer has signed in.
  if (reason === 'idle' && unsavedForms.size > 0)
    return void queryClient.setQueryData(
      sessionQuery.queryKey,
      (session) => session && { ...session, hasEnded: true },
    );
  if (reason === 'idle') return restartAt(withNext(`${paths.signIn}?idle=true`, here()));
  tellOtherTabs('');
  return ended?.singleLogoutUrl
    ? leaveFor(ended.singleLogoutUrl)
    : restartAt(`${paths.signIn}?is_explicit_logout=true`);
}
