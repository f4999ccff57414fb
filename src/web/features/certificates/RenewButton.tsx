import { Button } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { useTranslation } from 'react-i18next';
import { useLocation, useNavigate } from 'react-router';
import { renewCertificate, type Certificate } from '#contract/certificates.ts';
import { paths } from '#rules/paths.ts';
import { useAction } from '#web/lib/queries.ts';
import { ConfirmDialog } from '#web/ui/ConfirmDialog.tsx';

export function RenewButton({ certificate }: { certificate: Certificate }) {
  const { t } = useTranslation();
  const navigate = useNavigate();
  const { pathname } = useLocation();
  const [isAsking, asking] = useDisclosure();
  const { code, card, title, status, actions } = certificate;
  const renew = useAction(renewCertificate, () => {
    asking.close();
    if (pathname !== paths.card(card)) void navigate(paths.card(card));
  });

  return (
    <>
      {actions.includes('renew') && (
        <Button onClick={asking.open}>{t('certificates.renew')}</Button>
      )}
      {isAsking && (
        <ConfirmDialog
          isHarmless
          title={t('certificates.renewTitle')}
          text={t(status === 'valid' ? 'certificates.renewValidText' : 'certificates.renewText', {
            title,
          })}
          confirmLabel={t('certificates.startAgain')}
          isPending={renew.isPending}
          onConfirm={() => renew.mutate({ code })}
          onClose={asking.close}
        />
      )}
    </>
  );
}
