import { Button } from '@mantine/core';
import { useTranslation } from 'react-i18next';
import { Link, useLocation } from 'react-router';
import { paths } from '#rules/paths.ts';
import { PublicPage } from '#web/ui/PublicPage.tsx';
import { LookInInbox } from './parts.tsx';

export default function ResetOutcomePage() {
  const { t } = useTranslation();
  const outcome = useLocation().pathname.split('/')[2];
  if (outcome === 'sent') return <LookInInbox text={t('identity.resetSent')} />;

  const { title, text, to, action } =
    outcome === 'changed'
      ? {
          title: t('identity.resetDone'),
          text: t('identity.resetDoneText'),
          to: paths.signIn,
          action: t('identity.signIn'),
        }
      : {
          title: t('identity.linkInvalid'),
          text: t('problems.resetLinkInvalid'),
          to: paths.forgotPassword,
          action: t('identity.askAgain'),
        };
  return (
    <PublicPage title={title} description={text}>
      <Button component={Link} to={to}>
        {action}
      </Button>
    </PublicPage>
  );
}
