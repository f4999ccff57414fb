import { Button } from '@mantine/core';
import { IconAlertTriangle, IconLock, IconMapOff } from '@tabler/icons-react';
import { useEffect, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Link, useNavigate, useRouteError } from 'react-router';
import { Page } from '#web/ui/Page.tsx';
import { Empty } from '#web/ui/states.tsx';
import { reloadForChunk, shouldReloadFor } from '../chunks.ts';

export function NotFoundPage() {
  const { t } = useTranslation();
  return (
    <Page title={t('shell.notFound')} isNarrow>
      <Empty
        icon={IconMapOff}
        title={t('shell.notFoundText')}
        action={
          <Button component={Link} to="/" mt="xs">
            {t('shell.goHome')}
          </Button>
        }
      />
    </Page>
  );
}

export function NotAvailablePage() {
  const { t } = useTranslation();
  const navigate = useNavigate();
  return (
    <Page title={t('shell.notAvailable')} isNarrow>
      <Empty
        icon={IconLock}
        title={t('shell.noAccess')}
        action={
          <Button mt="xs" onClick={() => void navigate(-1)}>
            {t('common.back')}
          </Button>
        }
      />
    </Page>
  );
}

export function CrashPage() {
  const { t } = useTranslation();
  const error = useRouteError();
  const [isReloading] = useState(() => shouldReloadFor(error));
  useEffect(() => {
    if (isReloading) reloadForChunk();
  }, [isReloading]);

  if (isReloading) return null;
  return (
    <Page title={t('problems.internal')} isNarrow>
      <Empty
        icon={IconAlertTriangle}
        title={t(navigator.onLine ? 'shell.crashText' : 'common.offline')}
        action={
          <Button mt="xs" onClick={() => window.location.reload()}>
            {t('shell.reload')}
          </Button>
        }
      />
    </Page>
  );
}
