import { Stack } from '@mantine/core';
import { useTranslation } from 'react-i18next';
import { Navigate, useLocation } from 'react-router';
import { OwnCredit } from '#web/features/records/Credits.tsx';
import { useCanUse } from '#web/lib/session.ts';
import { LinkTabs } from '#web/ui/LinkTabs.tsx';
import { Page } from '#web/ui/Page.tsx';
import { learningTabs } from './learning-tabs.tsx';

export default function MyLearningPage() {
  const { t } = useTranslation();
  const { pathname } = useLocation();
  const canUse = useCanUse();

  const tabs = learningTabs
    .filter(({ guard }) => !guard || canUse(guard))
    .map((tab) => ({ ...tab, label: t(tab.label) }));
  const current = tabs.find(({ to }) => to === pathname);
  if (!current) return <Navigate to={tabs[0]?.to ?? '/'} replace />;

  return (
    <Page title={t('nav.myLearning')} description={t('learning.text')} actions={<OwnCredit />}>
      <Stack>
        <LinkTabs scrolls label={t('nav.myLearning')} tabs={tabs} />
        {current.content}
      </Stack>
    </Page>
  );
}
