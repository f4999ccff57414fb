import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { getCareerPreferences } from '#contract/career.ts';
import { listDevices } from '#contract/identity.ts';
import { downloadOwnData } from '#contract/privacy.ts';
import { paths } from '#rules/paths.ts';
import { useCanUse } from '#web/lib/session.ts';
import { LinkTabs } from '#web/ui/LinkTabs.tsx';
import { Page } from '#web/ui/Page.tsx';

/** The frame of the pages under `/settings`. */
export function OwnSettingsPage({ title, children }: { title: string; children: ReactNode }) {
  const { t } = useTranslation();
  const inPerson = [
    { to: paths.security, label: t('nav.security') },
    { to: paths.integrations, label: t('nav.integrations') },
  ];
  const canUse = useCanUse();
  const career = { to: paths.careerPreferences, label: t('nav.roles') };
  return (
    <Page title={title} isNarrow>
      <LinkTabs
        scrolls
        label={t('nav.settings')}
        tabs={[
          { to: paths.account, label: t('nav.account') },
          { to: paths.otherDetails, label: t('nav.otherDetails') },
          { to: paths.notificationSettings, label: t('notifications.title') },
          ...(canUse(getCareerPreferences) ? [career] : []),
          ...(canUse(listDevices) ? inPerson : []),
          ...(canUse(downloadOwnData) ? [{ to: paths.ownData, label: t('nav.ownData') }] : []),
        ]}
      />
      {children}
    </Page>
  );
}
