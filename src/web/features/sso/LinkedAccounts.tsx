import { Button } from '@mantine/core';
import { IconLink } from '@tabler/icons-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { listLinkedAccounts, unlinkAccount } from '#contract/sso.ts';
import { PersonLine } from '#web/entities/person/Person.tsx';
import { useDates } from '#web/lib/format.ts';
import { confirmDone, useAction } from '#web/lib/queries.ts';
import { useList } from '#web/lib/use-list.ts';
import { ConfirmDialog } from '#web/ui/ConfirmDialog.tsx';
import { DataTable } from '#web/ui/DataTable.tsx';
import { List } from '#web/ui/List.tsx';

export function LinkedAccounts({ providerId: id }: { providerId: string }) {
  const { t } = useTranslation();
  const { date } = useDates();
  const list = useList(listLinkedAccounts, { id });
  const [chosen, choose] = useState<{ accountId: number; name: string }>();
  const unlink = useAction(unlinkAccount, () => {
    confirmDone(t('sso.accounts.unlinked'));
    choose(undefined);
  });

  return (
    <>
      <List
        list={list}
        search={t('sso.accounts.search')}
        empty={{
          icon: IconLink,
          title: t('sso.accounts.empty'),
          text: t('sso.accounts.emptyText'),
        }}
      >
        {(accounts) => (
          <DataTable
            rows={accounts}
            columns={[
              {
                label: t('sso.accounts.person'),
                cell: ({ person, label }) => <PersonLine name={person.name} detail={label} />,
              },
              { label: t('sso.accounts.linkedAt'), cell: ({ linkedAt }) => date(linkedAt) },
              { label: t('sso.accounts.usedAt'), cell: ({ usedAt }) => date(usedAt) },
              {
                label: t('list.actions'),
                isLabelHidden: true,
                cell: ({ id: accountId, person: { name } }) => (
                  <Button
                    variant="default"
                    size="xs"
                    aria-label={t('sso.accounts.unlinkPerson', { name })}
                    onClick={() => choose({ accountId, name })}
                  >
                    {t('sso.accounts.unlink')}
                  </Button>
                ),
              },
            ]}
          />
        )}
      </List>
      {chosen && (
        <ConfirmDialog
          title={t('sso.accounts.unlinkTitle', { name: chosen.name })}
          text={t('sso.accounts.unlinkText')}
          confirmLabel={t('sso.accounts.unlink')}
          isPending={unlink.isPending}
          onConfirm={() => unlink.mutate({ id, accountId: chosen.accountId })}
          onClose={() => choose(undefined)}
        />
      )}
    </>
  );
}
