import { useTranslation } from 'react-i18next';
import { Page } from '#web/ui/Page.tsx';
import { Inbox } from './Inbox.tsx';

export default function ApprovalsPage() {
  const { t } = useTranslation();
  return (
    <Page title={t('nav.approvals')} description={t('approvals.text')}>
      <Inbox />
    </Page>
  );
}
