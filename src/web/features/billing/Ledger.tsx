import { Text } from '@mantine/core';
import { IconCoins } from '@tabler/icons-react';
import type { ComponentProps, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { LedgerEntry } from '#contract/wallet.ts';
import { ledgerKinds } from '#rules/billing.ts';
import { formatNumber, locale, useDates } from '#web/lib/format.ts';
import { DataTable } from '#web/ui/DataTable.tsx';
import { List } from '#web/ui/List.tsx';

interface Props {
  list: ComponentProps<typeof List<LedgerEntry>>['list'];
  /** For an administrator, who is also shown whose each entry is. */
  action?: (entry: LedgerEntry) => ReactNode;
}

export function Ledger({ list, action }: Props) {
  const { t } = useTranslation();
  const { date } = useDates();
  const kinds = ledgerKinds.map((kind) => [kind, t(`wallet.kinds.${kind}`)] as const);
  const person = { label: t('billing.person'), cell: (row: LedgerEntry) => row.person.name };
  return (
    <List
      list={list}
      search={action && t('wallet.search')}
      choices={[
        { name: 'kind', label: t('wallet.kind'), options: [['', t('wallet.anyKind')], ...kinds] },
      ]}
      empty={{ icon: IconCoins, title: t('wallet.noEntries'), text: t('wallet.noEntriesText') }}
    >
      {(entries) => (
        <DataTable
          rows={entries}
          columns={[
            {
              label: t('wallet.entry'),
              cell: ({ kind, note }) => (
                <div>
                  <bdi>{note}</bdi>
                  <Text size="xs" c="dimmed">
                    {t(`wallet.kinds.${kind}`)}
                  </Text>
                </div>
              ),
            },
            ...(action ? [person] : []),
            { label: t('billing.date'), cell: ({ at }) => date(at) },
            {
              label: t('wallet.amount'),
              cell: ({ amount }) => (
                <Text span size="sm" fw={650} dir="ltr">
                  {amount.toLocaleString(locale(), { signDisplay: 'always' })}
                </Text>
              ),
            },
            { label: t('wallet.balance'), cell: ({ balance }) => formatNumber(balance) },
            ...(action ? [{ label: t('billing.actions'), isLabelHidden: true, cell: action }] : []),
          ]}
        />
      )}
    </List>
  );
}
