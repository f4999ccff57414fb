import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { paths } from '#rules/paths.ts';
import { LinkTabs } from '#web/ui/LinkTabs.tsx';
import { Page } from '#web/ui/Page.tsx';

export function BillingPage({ actions, children }: { actions?: ReactNode; children: ReactNode }) {
  const { t } = useTranslation();
  return (
    <Page title={t('nav.billing')} description={t('admin.about.billing')} actions={actions}>
      <LinkTabs
        label={t('nav.billing')}
        tabs={[
          { to: paths.billing, label: t('billing.admin.plans') },
          { to: paths.payments, label: t('billing.payments') },
          { to: paths.stripeSetUp, label: t('billing.stripe.title') },
        ]}
      />
      {children}
    </Page>
  );
}
