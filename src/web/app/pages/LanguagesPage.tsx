import { Stack } from '@mantine/core';
import { useTranslation } from 'react-i18next';
import { paths } from '#rules/paths.ts';
import { Coverage } from '#web/features/languages/Coverage.tsx';
import { SettingsForm } from '#web/features/settings/SettingsForm.tsx';
import { Page } from '#web/ui/Page.tsx';

export default function LanguagesPage() {
  const { t } = useTranslation();
  return (
    <Page title={t('nav.languages')} description={t('settings.languagesText')} isNarrow>
      <Stack gap="xl">
        <SettingsForm path={paths.languages} />
        <Coverage />
      </Stack>
    </Page>
  );
}
