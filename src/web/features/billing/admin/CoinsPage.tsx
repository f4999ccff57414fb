import { Button, Group } from '@mantine/core';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { grantCoins, listLedger, refundCoins, type LedgerEntry } from '#contract/wallet.ts';
import { useAction } from '#web/lib/queries.ts';
import { useCanUse } from '#web/lib/session.ts';
import { useList } from '#web/lib/use-list.ts';
import { ConfirmDialog } from '#web/ui/ConfirmDialog.tsx';
import { Page } from '#web/ui/Page.tsx';
import { Ledger } from '../Ledger.tsx';
import { GrantDialog } from './GrantDialog.tsx';

export default function CoinsPage() {
  const { t } = useTranslation();
  const mayChange = useCanUse()(grantCoins);
  const list = useList(listLedger, {});
  const [step, setStep] = useState<'grant' | 'withdraw'>();
  const [refunding, setRefunding] = useState<LedgerEntry>();
  const refund = useAction(refundCoins, () => setRefunding(undefined));

  return (
    <Page
      title={t('nav.coinsAdmin')}
      description={t('wallet.admin.text')}
      actions={
        mayChange && (
          <>
            <Button variant="default" onClick={() => setStep('withdraw')}>
              {t('wallet.admin.withdraw.title')}
            </Button>
            <Button onClick={() => setStep('grant')}>{t('wallet.admin.grant.title')}</Button>
          </>
        )
      }
    >
      <Ledger
        list={list}
        action={(entry) =>
          mayChange &&
          entry.isRefundable && (
            <Group justify="flex-end">
              <Button size="compact-sm" variant="default" onClick={() => setRefunding(entry)}>
                {t('billing.admin.refund')}
              </Button>
            </Group>
          )
        }
      />
      {step && <GrantDialog step={step} onClose={() => setStep(undefined)} />}
      {refunding && (
        <ConfirmDialog
          title={t('billing.admin.refundTitle', {
            name: refunding.person.name,
            sum: t('wallet.coins', { count: -refunding.amount }),
          })}
          text={t('wallet.admin.refundText', { title: refunding.note })}
          confirmLabel={t('billing.admin.refund')}
          isPending={refund.isPending}
          onConfirm={() => refund.mutate({ id: refunding.id })}
          onClose={() => setRefunding(undefined)}
        />
      )}
    </Page>
  );
}
