import { Stack } from '@mantine/core';
import { useTranslation } from 'react-i18next';
import { LibraryTabs } from '#web/features/content/LibraryTabs.tsx';
import { ModerationQueue } from '#web/features/social/moderation/ModerationQueue.tsx';
import { Page } from '#web/ui/Page.tsx';

export default function ModerationPage() {
  const { t } = useTranslation();
  return (
    <Page title={t('nav.moderation')} description={t('moderation.text')}>
      <Stack>
        <LibraryTabs />
        <ModerationQueue />
      </Stack>
    </Page>
  );
}
