import { IconPlug } from '@tabler/icons-react';
import { useTranslation } from 'react-i18next';
import { getCalendarFeed } from '#contract/integrations.ts';
import { OwnSettingsPage } from '#web/entities/person/OwnSettingsPage.tsx';
import { CalendarFeed } from '#web/features/account/CalendarFeed.tsx';
import { ConnectedAccounts } from '#web/features/sso/ConnectedAccounts.tsx';
import { useCanUse, useSignedIn } from '#web/lib/session.ts';
import { Empty } from '#web/ui/states.tsx';

export default function IntegrationsPage() {
  const { t } = useTranslation();
  const hasFeed = useCanUse()(getCalendarFeed);
  const hasProviders = useSignedIn().organisation.signIn.providers.length > 0;
  return (
    <OwnSettingsPage title={t('nav.integrations')}>
      {hasFeed && <CalendarFeed />}
      {hasProviders && <ConnectedAccounts />}
      {!hasFeed && !hasProviders && <Empty icon={IconPlug} title={t('account.noIntegrations')} />}
    </OwnSettingsPage>
  );
}
