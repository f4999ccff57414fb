import { Anchor, Badge, Group, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { downloadReceipt, type Payment } from '#contract/billing.ts';
import { urlOf } from '#contract/endpoint.ts';
import type { PaymentStatus } from '#rules/billing.ts';
import { useDates } from '#web/lib/format.ts';
import { DataTable } from '#web/ui/DataTable.tsx';
import { moneyText } from './money.ts';

const colours: Partial<Record<PaymentStatus, string>> = {
  paid: 'green',
  processing: 'orange',
  failed: 'red',
};

interface Props {
  payments: Payment[];
  /** For an administrator, who is also shown whose each is. */
  action?: (payment: Payment) => ReactNode;
}

export function PaymentTable({ payments, action }: Props) {
  const { t } = useTranslation();
  const { date } = useDates();
  const withNote = (main: ReactNode, note: ReactNode) => (
    <div>
      {main}
      <Text size="xs" c="dimmed">
        {note}
      </Text>
    </div>
  );
  const person = { label: t('billing.person'), cell: (row: Payment) => row.person.name };

  return (
    <DataTable
      rows={payments}
      columns={[
        {
          label: t('billing.item'),
          cell: ({ title, startsAt, endsAt, status }) =>
            withNote(
              <bdi>{title}</bdi>,
              startsAt &&
                endsAt &&
                status === 'paid' &&
                t('billing.period', { from: date(startsAt), to: date(endsAt) }),
            ),
        },
        ...(action ? [person] : []),
        { label: t('billing.date'), cell: ({ createdAt }) => date(createdAt) },
        {
          label: t('billing.amount'),
          cell: (row) =>
            withNote(
              moneyText(row),
              t(`billing.methods.${row.method}`, { number: row.invoiceNumber }),
            ),
        },
        {
          label: t('billing.status'),
          cell: ({ status, refundedAmount: amount, currency }) =>
            withNote(
              <Badge color={colours[status] ?? 'gray'}>{t(`billing.statuses.${status}`)}</Badge>,
              status === 'paid' &&
                amount > 0 &&
                t('billing.partlyRefunded', { sum: moneyText({ amount, currency }) }),
            ),
        },
        {
          label: t('billing.actions'),
          isLabelHidden: true,
          cell: (row) => (
            <Group gap="sm" justify="flex-end">
              {action?.(row)}
              {row.receiptNumber !== null && (
                <Anchor size="sm" href={urlOf(downloadReceipt, { id: row.id })}>
                  {t('billing.receipt', { number: String(row.receiptNumber) })}
                </Anchor>
              )}
            </Group>
          ),
        },
      ]}
    />
  );
}
