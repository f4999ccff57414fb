import { Text } from '@mantine/core';
import { useTranslation } from 'react-i18next';
import { paths } from '#rules/paths.ts';
import { formatSize } from '#web/entities/media/FileLink.tsx';
import { useUploadRules } from '#web/entities/media/use-upload.ts';
import { Page } from '#web/ui/Page.tsx';
import { SettingsForm } from './SettingsForm.tsx';

export default function SettingsPage() {
  const { t } = useTranslation();
  const rules = useUploadRules();
  const scanner = rules && (
    <Text size="xs" mt={4} c={rules.scannedBytes ? 'dimmed' : 'orange'}>
      {rules.scannedBytes
        ? t('media.scansUpTo', { size: formatSize(rules.scannedBytes) })
        : t('media.noScanner')}
    </Text>
  );
  return (
    <Page title={t('nav.settings')} description={t('settings.text')} isNarrow>
      <SettingsForm path={paths.settings} notes={{ unscannedFiles: scanner }} />
    </Page>
  );
}
