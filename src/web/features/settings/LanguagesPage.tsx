import { useTranslation } from 'react-i18next';
import { paths } from '#rules/paths.ts';
import { Page } from '#web/ui/Page.tsx';
import { SettingsForm } from './SettingsForm.tsx';

export default function LanguagesPage() {
  const { t } = useTranslation();
  return (
    <Page title={t('nav.languages')} description={t('settings.languagesText')} isNarrow>
      <SettingsForm path={paths.languages} />
    </Page>
  );
}
