import type { ComponentProps } from 'react';
import { useTranslation } from 'react-i18next';
import { getOwnSubscription } from '#contract/billing.ts';
import { getWallet } from '#contract/wallet.ts';
import { paths } from '#rules/paths.ts';
import { useCanUse } from '#web/lib/session.ts';
import { LinkTabs } from '#web/ui/LinkTabs.tsx';
import { Page } from '#web/ui/Page.tsx';

/** The frame of one's own wallet, ledger and subscription. */
export function OwnPage({ children, ...page }: ComponentProps<typeof Page>) {
  const { t } = useTranslation();
  const canUse = useCanUse();
  const tabs = [
    canUse(getWallet) && { to: paths.wallet, label: t('wallet.title') },
    canUse(getWallet) && { to: paths.ledger, label: t('wallet.ledger') },
    canUse(getOwnSubscription) && { to: paths.mySubscription, label: t('billing.subscription') },
  ].filter((tab) => tab !== false);
  return (
    <Page back={{ to: paths.me, label: t('nav.myProfile') }} {...page}>
      {tabs.length > 1 && <LinkTabs label={t('billing.ownPages')} tabs={tabs} />}
      {children}
    </Page>
  );
}
