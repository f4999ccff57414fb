import { Button } from '@mantine/core';
import { useTranslation } from 'react-i18next';
import { Link, useNavigate, useParams, useSearchParams } from 'react-router';
import { paths } from '#rules/paths.ts';
import { Dialog } from '#web/ui/Dialog.tsx';
import { Page } from '#web/ui/Page.tsx';
import { CheckoutDialog } from './CheckoutDialog.tsx';
import { PlanChoices } from './PlanChoices.tsx';

export default function PlansPage() {
  const { t } = useTranslation();
  const navigate = useNavigate();
  const { subscriptionSku } = useParams();
  const reference = useSearchParams()[0].get('checkout');
  const close = () => void navigate(paths.subscriptionPlans, { replace: true });
  return (
    <Page
      title={t('billing.plans')}
      description={t('billing.plansText')}
      isNarrow
      actions={
        <Button component={Link} to={paths.mySubscription} variant="default">
          {t('billing.mySubscription')}
        </Button>
      }
    >
      <PlanChoices />
      {subscriptionSku && (
        <Dialog title={t('billing.subscribe')} onClose={close}>
          <PlanChoices sku={subscriptionSku} />
        </Dialog>
      )}
      {reference && <CheckoutDialog reference={reference} onClose={close} />}
    </Page>
  );
}
