import { Anchor, Badge, Button, Group, Text } from '@mantine/core';
import { IconPlus } from '@tabler/icons-react';
import { useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { deleteAccessRole, listAccessRoles } from '#contract/access-roles.ts';
import { queryOf } from '#web/lib/queries.ts';
import { DataTable } from '#web/ui/DataTable.tsx';
import { Page } from '#web/ui/Page.tsx';
import { Loaded } from '#web/ui/states.tsx';
import { DeleteDialog } from '../DeleteDialog.tsx';
import { RowActions } from '../RowActions.tsx';
import { roleLabel, roleLimit, roleText } from './role-texts.ts';
import { RoleDialog, type Role } from './RoleDialog.tsx';
import { RoleHolders } from './RoleHolders.tsx';

export default function AccessRolesPage() {
  const { t } = useTranslation();
  const query = useQuery(queryOf(listAccessRoles, {}));
  const [editing, setEditing] = useState<{ role?: Role }>();
  const [deleting, setDeleting] = useState<Role>();
  const [listing, setListing] = useState<Role>();
  const everyoneHas = query.data?.items.find(({ key }) => key === 'member')?.permissions ?? [];

  return (
    <Page
      title={t('accessRoles.title')}
      description={t('accessRoles.text')}
      actions={
        <Button leftSection={<IconPlus size={16} aria-hidden />} onClick={() => setEditing({})}>
          {t('accessRoles.add')}
        </Button>
      }
    >
      <Loaded query={query}>
        {({ items }) => (
          <DataTable
            rows={items.map((role, id) => ({ ...role, id }))}
            columns={[
              {
                label: t('accessRoles.role'),
                cell: (role) => <RoleLine role={role} everyoneHas={everyoneHas} />,
              },
              {
                label: t('accessRoles.holders'),
                cell: (role) => (
                  <Anchor
                    component="button"
                    size="sm"
                    style={{ whiteSpace: 'nowrap' }}
                    onClick={() => setListing(role)}
                  >
                    {t('people.count', { count: role.holdersCount })}
                  </Anchor>
                ),
              },
              {
                label: t('list.actions'),
                isLabelHidden: true,
                cell: (role) =>
                  role.canChange ? (
                    <RowActions
                      name={roleLabel(role)}
                      onEdit={() => setEditing({ role })}
                      onDelete={role.name === null ? undefined : () => setDeleting(role)}
                    />
                  ) : (
                    <Text size="xs" c="dimmed" ta="end">
                      {t('accessRoles.beyondYours')}
                    </Text>
                  ),
              },
            ]}
          />
        )}
      </Loaded>
      {editing && (
        <RoleDialog
          role={editing.role}
          everyoneHas={everyoneHas}
          onClose={() => setEditing(undefined)}
        />
      )}
      {listing && <RoleHolders role={listing} onClose={() => setListing(undefined)} />}
      {deleting && (
        <DeleteDialog
          endpoint={deleteAccessRole}
          input={{ key: deleting.key }}
          name={roleLabel(deleting)}
          text={t('accessRoles.deleteText', { count: deleting.holdersCount })}
          onClose={() => setDeleting(undefined)}
        />
      )}
    </Page>
  );
}

function RoleLine({ role, everyoneHas }: { role: Role; everyoneHas: Role['permissions'] }) {
  const { t } = useTranslation();
  const { defaults, permissions } = role;
  // Holding what everyone has anyway makes no difference.
  const given = role.key === 'member' ? [] : everyoneHas;
  const isChanged =
    defaults &&
    new Set([...given, ...defaults]).symmetricDifference(new Set([...given, ...permissions])).size >
      0;
  return (
    <div>
      <Group gap="xs">
        <Text size="sm" fw={600} dir="auto">
          {roleLabel(role)}
        </Text>
        {!defaults && <Badge color="gray">{t('accessRoles.custom')}</Badge>}
        {isChanged && <Badge color="orange">{t('accessRoles.changed')}</Badge>}
        {role.unit && (
          <Badge color="blue" maw="100%">
            {roleLimit(role)}
          </Badge>
        )}
      </Group>
      <Text size="xs" c="dimmed" dir="auto">
        {roleText(role)}
      </Text>
    </div>
  );
}
