import { Alert, Button } from '@mantine/core';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { listOutbox } from '#contract/notifications.ts';
import { paths } from '#rules/paths.ts';
import { useCanUse, useSignedIn } from '#web/lib/session.ts';
import { Page } from '#web/ui/Page.tsx';
import { SettingsForm } from './SettingsForm.tsx';

export default function MailPage() {
  const { t } = useTranslation();
  const { hasMailServer } = useSignedIn().organisation.signIn;
  return (
    <Page
      title={t('nav.mail')}
      description={t('admin.about.mail')}
      isNarrow
      actions={
        useCanUse()(listOutbox) && (
          <Button component={Link} to={paths.outbox} variant="default">
            {t('settings.testInOutbox')}
          </Button>
        )
      }
    >
      {hasMailServer ? (
        <Alert color="green">{t('settings.hasMailServer')}</Alert>
      ) : (
        <Alert color="orange" title={t('outbox.noServer')}>
          {t('settings.noMailServer')}
        </Alert>
      )}
      <SettingsForm path={paths.mailSettings} />
    </Page>
  );
}
