import { useTranslation } from 'react-i18next';
import { TeamPage } from '#web/entities/team/TeamPage.tsx';
import { Inbox } from './Inbox.tsx';

export default function TeamApprovalsPage() {
  const { t } = useTranslation();
  return (
    <TeamPage name={t('nav.approvals')}>
      <Inbox />
    </TeamPage>
  );
}
