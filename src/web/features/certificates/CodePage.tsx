import { useTranslation } from 'react-i18next';
import { PublicPage } from '#web/ui/PublicPage.tsx';
import { CodeForm } from './CodeForm.tsx';

export default function CodePage() {
  const { t } = useTranslation();
  return (
    <PublicPage title={t('certificates.verify.title')} description={t('certificates.verify.text')}>
      <CodeForm />
    </PublicPage>
  );
}
