import { useTranslation } from 'react-i18next';
import { listOwnLedger } from '#contract/wallet.ts';
import { useList } from '#web/lib/use-list.ts';
import { Ledger } from './Ledger.tsx';
import { OwnPage } from './OwnPage.tsx';

export default function LedgerPage() {
  const { t } = useTranslation();
  const list = useList(listOwnLedger, {});
  return (
    <OwnPage title={t('wallet.ledger')}>
      <Ledger list={list} />
    </OwnPage>
  );
}
