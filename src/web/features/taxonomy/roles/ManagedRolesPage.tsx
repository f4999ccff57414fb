import { Stack, Switch, Text } from '@mantine/core';
import { IconBriefcase } from '@tabler/icons-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { adoptJobRoles, listManagedRoles, type ManagedRole } from '#contract/taxonomy-editing.ts';
import { TaxonomyAdminPage } from '#web/entities/skill/TaxonomyAdminPage.tsx';
import { TaxonomyCredit } from '#web/entities/skill/TaxonomyCredit.tsx';
import { formatNumber } from '#web/lib/format.ts';
import { showFailure, useAction } from '#web/lib/queries.ts';
import { useList } from '#web/lib/use-list.ts';
import { DataTable } from '#web/ui/DataTable.tsx';
import { List } from '#web/ui/List.tsx';
import { AddButton, ImportButton, RowMenu } from '../list-parts.tsx';
import { useSources } from '../sources.tsx';
import { AdoptAll } from './AdoptAll.tsx';
import { EditRole, RoleDialog } from './RoleDialog.tsx';

export default function ManagedRolesPage() {
  const { t } = useTranslation();
  const list = useList(listManagedRoles, {});
  const sources = useSources();
  const [editing, setEditing] = useState<ManagedRole | 'new'>();
  const close = () => setEditing(undefined);
  const { q, state, source } = listManagedRoles.input.parse(list.values);

  return (
    <TaxonomyAdminPage
      actions={<AddButton label={t('taxonomy.role.add')} onClick={() => setEditing('new')} />}
    >
      <Stack>
        <Text size="sm" c="dimmed">
          {t('taxonomy.role.text')}
        </Text>
        <List
          list={list}
          search={t('taxonomy.role.search')}
          choices={[
            {
              name: 'state',
              label: t('taxonomy.status'),
              options: [
                ['', t('taxonomy.role.any')],
                ['adopted', t('taxonomy.role.states.adopted')],
                ['library', t('taxonomy.role.states.library')],
              ],
            },
            sources.choice,
          ]}
          empty={{
            icon: IconBriefcase,
            title: t('taxonomy.role.empty'),
            text: t('taxonomy.emptyText'),
            action: <ImportButton />,
          }}
        >
          {(roles) => (
            <>
              <AdoptAll filter={{ q, state, source }} total={list.query.data?.total ?? 0} />
              <DataTable
                rows={roles}
                columns={[
                  {
                    label: t('taxonomy.role.title'),
                    cell: ({ title, family }) => (
                      <>
                        <Text size="sm" fw={600}>
                          <bdi>{title}</bdi>
                        </Text>
                        <Text size="xs" c="dimmed">
                          <bdi>{family}</bdi>
                        </Text>
                      </>
                    ),
                  },
                  {
                    label: t('taxonomy.source'),
                    width: 100,
                    cell: (role) => sources.nameOf(role.source),
                  },
                  { label: t('taxonomy.skills'), cell: ({ skills }) => formatNumber(skills) },
                  { label: t('taxonomy.people'), cell: ({ people }) => formatNumber(people) },
                  {
                    label: t('taxonomy.role.states.adopted'),
                    width: 110,
                    cell: (role) => <Adoption role={role} />,
                  },
                  {
                    label: t('list.actions'),
                    isLabelHidden: true,
                    cell: (role) => <RowMenu name={role.title} onEdit={() => setEditing(role)} />,
                  },
                ]}
              />
              <TaxonomyCredit sources={roles.map((role) => role.source)} />
            </>
          )}
        </List>
      </Stack>
      {editing === 'new' ? (
        <RoleDialog onClose={close} />
      ) : (
        editing && <EditRole role={editing} onClose={close} />
      )}
    </TaxonomyAdminPage>
  );
}

function Adoption({ role: { id, title, isAdopted } }: { role: ManagedRole }) {
  const { t } = useTranslation();
  const adopt = useAction(adoptJobRoles, ({ held }) => {
    if (held > 0) showFailure(t('taxonomy.role.isHeld'));
  });
  return (
    <Switch
      aria-label={t('taxonomy.role.has', { name: title })}
      checked={adopt.isPending ? adopt.variables.isAdopted : isAdopted}
      onChange={(event) => adopt.mutate({ roles: [id], isAdopted: event.currentTarget.checked })}
    />
  );
}
