import { Anchor, Badge, Button, Group, Text } from '@mantine/core';
import { IconPlus } from '@tabler/icons-react';
import { useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { listOrganisations } from '#contract/organisations.ts';
import { formatNumber, useDates } from '#web/lib/format.ts';
import { queryOf } from '#web/lib/queries.ts';
import { DataTable } from '#web/ui/DataTable.tsx';
import { EditButton } from '#web/ui/EditButton.tsx';
import { Page } from '#web/ui/Page.tsx';
import { Loaded } from '#web/ui/states.tsx';
import { AddDialog, EditDialog, type Organisation } from './OrganisationDialogs.tsx';

export default function OrganisationsPage() {
  const { t } = useTranslation();
  const { date } = useDates();
  const query = useQuery(queryOf(listOrganisations, {}));
  const [open, setOpen] = useState<Organisation | 'new'>();
  const close = () => setOpen(undefined);
  const all = query.data?.items ?? [];

  return (
    <Page
      title={t('nav.organisations')}
      description={t('organisations.text')}
      actions={
        <Button leftSection={<IconPlus size={16} aria-hidden />} onClick={() => setOpen('new')}>
          {t('organisations.add')}
        </Button>
      }
    >
      <Loaded query={query}>
        {({ items }) => (
          <DataTable
            rows={items}
            columns={[
              {
                label: t('people.fields.full_name'),
                cell: ({ name, isCurrent }) => (
                  <Group gap="xs">
                    <Text size="sm" fw={600} dir="auto">
                      {name}
                    </Text>
                    {isCurrent && <Badge>{t('organisations.current')}</Badge>}
                  </Group>
                ),
              },
              {
                label: t('organisations.host'),
                cell: ({ host, url }) =>
                  host ? (
                    <Anchor href={url} size="sm" target="_blank">
                      {host}
                    </Anchor>
                  ) : (
                    t('organisations.anyHost')
                  ),
              },
              {
                label: t('organisations.parent'),
                cell: ({ parentId }) => items.find(({ id }) => id === parentId)?.name,
              },
              { label: t('nav.people'), cell: ({ people }) => formatNumber(people) },
              { label: t('organisations.created'), cell: ({ createdAt }) => date(createdAt) },
              {
                label: t('list.actions'),
                isLabelHidden: true,
                cell: (row) =>
                  !row.isCurrent && <EditButton name={row.name} onClick={() => setOpen(row)} />,
              },
            ]}
          />
        )}
      </Loaded>
      {open === 'new' ? (
        <AddDialog all={all} onClose={close} />
      ) : (
        open && (
          <EditDialog
            organisation={open}
            others={all.filter(({ id }) => id !== open.id)}
            onClose={close}
          />
        )
      )}
    </Page>
  );
}
