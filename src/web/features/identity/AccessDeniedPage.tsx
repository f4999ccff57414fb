import { Button } from '@mantine/core';
import { useTranslation } from 'react-i18next';
import { paths } from '#rules/paths.ts';
import { useSession } from '#web/lib/session.ts';
import { PublicPage } from '#web/ui/PublicPage.tsx';

export default function AccessDeniedPage() {
  const { t } = useTranslation();
  if (useSession().isAddressBlocked) {
    return (
      <PublicPage title={t('problems.addressNotAllowed')} description={t('identity.blockedText')}>
        <Button component="a" href={paths.visit} variant="default">
          {t('common.tryAgain')}
        </Button>
      </PublicPage>
    );
  }
  return (
    <PublicPage title={t('shell.noAccess')}>
      <Button variant="default" onClick={() => history.back()}>
        {t('common.back')}
      </Button>
    </PublicPage>
  );
}
