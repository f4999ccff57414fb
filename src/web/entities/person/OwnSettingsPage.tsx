import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { paths } from '#rules/paths.ts';
import { LinkTabs } from '#web/ui/LinkTabs.tsx';
import { Page } from '#web/ui/Page.tsx';

/** The frame of the pages under `/settings`. */
export function OwnSettingsPage({ title, children }: { title: string; children: ReactNode }) {
  const { t } = useTranslation();
  return (
    <Page title={title} isNarrow>
      <LinkTabs
        label={t('nav.settings')}
        tabs={[
          { to: paths.account, label: t('nav.account') },
          { to: paths.notificationSettings, label: t('notifications.title') },
        ]}
      />
      {children}
    </Page>
  );
}
