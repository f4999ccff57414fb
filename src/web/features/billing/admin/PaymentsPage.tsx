import { Button } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { IconPlus, IconReceipt } from '@tabler/icons-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import {
  listPayments,
  recordInvoicePayment,
  refundPayment,
  type Payment,
} from '#contract/billing.ts';
import { paymentStatuses } from '#rules/billing.ts';
import { useAction } from '#web/lib/queries.ts';
import { useCanUse } from '#web/lib/session.ts';
import { useList } from '#web/lib/use-list.ts';
import { ConfirmDialog } from '#web/ui/ConfirmDialog.tsx';
import { List } from '#web/ui/List.tsx';
import { moneyText } from '../money.ts';
import { PaymentTable } from '../PaymentTable.tsx';
import { BillingPage } from './BillingPage.tsx';
import { InvoiceDialog } from './InvoiceDialog.tsx';

export default function PaymentsPage() {
  const { t } = useTranslation();
  const canUse = useCanUse();
  const list = useList(listPayments, {});
  const [isRecording, recording] = useDisclosure();
  const [refunding, setRefunding] = useState<Payment>();
  const refund = useAction(refundPayment, () => setRefunding(undefined));
  const statuses = paymentStatuses.map((name) => [name, t(`billing.statuses.${name}`)] as const);

  const refundButton = (payment: Payment) =>
    payment.status === 'paid' &&
    canUse(refundPayment) && (
      <Button size="compact-sm" variant="default" onClick={() => setRefunding(payment)}>
        {t('billing.admin.refund')}
      </Button>
    );

  return (
    <BillingPage
      actions={
        canUse(recordInvoicePayment) && (
          <Button leftSection={<IconPlus size={16} aria-hidden />} onClick={recording.open}>
            {t('billing.recordPayment')}
          </Button>
        )
      }
    >
      <List
        list={list}
        keepsChoices
        search={t('billing.admin.search')}
        choices={[
          {
            name: 'status',
            label: t('billing.status'),
            options: [['', t('billing.admin.anyStatus')], ...statuses],
          },
        ]}
        empty={{
          icon: IconReceipt,
          title: t('billing.noPayments'),
          text: t('billing.admin.noPaymentsText'),
        }}
      >
        {(payments) => <PaymentTable payments={payments} action={refundButton} />}
      </List>
      {isRecording && <InvoiceDialog onClose={recording.close} />}
      {refunding && (
        <ConfirmDialog
          title={t('billing.admin.refundTitle', {
            name: refunding.person.name,
            sum: moneyText({ ...refunding, amount: refunding.amount - refunding.refundedAmount }),
          })}
          text={t(`billing.admin.refundTexts.${refunding.method}`, { title: refunding.title })}
          confirmLabel={t('billing.admin.refund')}
          isPending={refund.isPending}
          onConfirm={() => refund.mutate({ id: refunding.id })}
          onClose={() => setRefunding(undefined)}
        />
      )}
    </BillingPage>
  );
}
