import { useQuery } from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';
import { listMyLinkedAccounts } from '#contract/sso.ts';
import { useDates } from '#web/lib/format.ts';
import { queryOf } from '#web/lib/queries.ts';
import { DataTable } from '#web/ui/DataTable.tsx';
import { Section } from '#web/ui/Page.tsx';
import { Loaded, NothingYet } from '#web/ui/states.tsx';

export function ConnectedAccounts() {
  const { t } = useTranslation();
  const { dateTime } = useDates();
  const query = useQuery(queryOf(listMyLinkedAccounts, {}));

  return (
    <Section title={t('sso.mine.title')} description={t('sso.mine.text')}>
      <Loaded query={query}>
        {({ items }) =>
          items.length === 0 ? (
            <NothingYet text={t('sso.mine.empty')} />
          ) : (
            <DataTable
              rows={items}
              columns={[
                { label: t('sso.provider'), cell: ({ provider }) => <bdi>{provider}</bdi> },
                { label: t('sso.mine.account'), cell: ({ label }) => <bdi>{label}</bdi> },
                { label: t('sso.accounts.usedAt'), cell: ({ usedAt }) => dateTime(usedAt) },
              ]}
            />
          )
        }
      </Loaded>
    </Section>
  );
}
