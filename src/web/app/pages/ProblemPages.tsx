import { Button } from '@mantine/core';
import { IconAlertTriangle, IconLock, IconMapOff } from '@tabler/icons-react';
import { useTranslation } from 'react-i18next';
import { Link, useNavigate } from 'react-router';
import { Page } from '#web/ui/Page.tsx';
import { Empty } from '#web/ui/states.tsx';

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

/** Reloading also mends the commonest cause: a page's code that went missing in an upgrade. */
export function CrashPage() {
  const { t } = useTranslation();
  return (
    <Page title={t('problems.internal')} isNarrow>
      <Empty
        icon={IconAlertTriangle}
        title={t('shell.crashText')}
        action={
          <Button mt="xs" onClick={() => window.location.reload()}>
            {t('shell.reload')}
          </Button>
        }
      />
    </Page>
  );
}
