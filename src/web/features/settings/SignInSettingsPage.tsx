import { Alert, Button, Text } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { getOwnAddress } from '#contract/appearance.ts';
import { createProvider } from '#contract/sso.ts';
import { paths } from '#rules/paths.ts';
import { queryOf } from '#web/lib/queries.ts';
import { useCanUse, useSignedIn } from '#web/lib/session.ts';
import { Page } from '#web/ui/Page.tsx';
import { SettingsForm } from './SettingsForm.tsx';

export default function SignInSettingsPage() {
  const { t } = useTranslation();
  const { organisation } = useSignedIn();
  const mayChange = useCanUse()(createProvider);
  const own = useQuery(queryOf(getOwnAddress, {})).data;
  const needsMail = !organisation.signIn.hasMailServer && (
    <Text size="xs" c="orange" mt={4} ms={50}>
      {t('settings.needsMail')}
    </Text>
  );

  return (
    <Page
      title={t('nav.signInSettings')}
      description={t('admin.about.signInSettings')}
      isNarrow
      actions={
        mayChange && (
          <Button component={Link} to={paths.providers} variant="default">
            {t('nav.providers')}
          </Button>
        )
      }
    >
      {!mayChange && <Alert color="orange">{t('problems.signInSettingsClosed')}</Alert>}
      <SettingsForm
        path={paths.signInSettings}
        notes={{
          isPasswordResetEnabled: needsMail,
          isSignUpEnabled: needsMail,
          allowedAddresses: own && (
            <Text size="xs" mt={4} c={own.isBehindUnknownProxy ? 'orange' : 'dimmed'}>
              {t(own.isBehindUnknownProxy ? 'fieldErrors.unknownProxy' : 'settings.ownAddress', {
                address: own.address,
              })}
            </Text>
          ),
        }}
      />
    </Page>
  );
}
