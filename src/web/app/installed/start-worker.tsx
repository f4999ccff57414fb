import { Button, Group } from '@mantine/core';
import { notifications } from '@mantine/notifications';
import { t } from 'i18next';
import { queryClient } from '#web/lib/queries.ts';
import { sessionQuery } from '#web/lib/session.ts';
import { storeOfflinePage } from './offline-page.ts';

const checkEveryMs = 3_600_000;

/** It only offers: reloading by itself could interrupt a quiz or a video. */
function offerNewVersion() {
  notifications.show({
    id: 'new-version',
    autoClose: false,
    message: (
      <Group justify="space-between" gap="xs">
        {t('installed.newVersion')}
        <Button size="compact-sm" onClick={() => window.location.reload()}>
          {t('shell.reload')}
        </Button>
      </Group>
    ),
  });
}

export async function startWorker(): Promise<void> {
  const { organisation } = await queryClient.ensureQueryData(sessionQuery);
  if (!organisation) return;
  await storeOfflinePage(organisation.name, organisation.primaryColor);

  // A new worker names the application that it was built with. A page loaded since the upgrade is already that one.
  navigator.serviceWorker.addEventListener('message', ({ data }) => {
    if (![...document.scripts].some((script) => script.getAttribute('src') === data))
      offerNewVersion();
  });
  await navigator.serviceWorker.register('/i/sw-lxp.js', { scope: '/' });

  // A browser looks for a new worker only when a page is loaded, and an installed app can stay open for weeks.
  function check() {
    if (!document.hidden)
      navigator.serviceWorker.ready.then((registration) => registration.update()).catch(() => {});
  }
  setInterval(check, checkEveryMs);
  document.addEventListener('visibilitychange', check);
}
