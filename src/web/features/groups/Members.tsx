import { Badge, Button, Group as Row, NativeSelect, Text } from '@mantine/core';
import { IconUsers } from '@tabler/icons-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { OutputOf } from '#contract/endpoint.ts';
import {
  groupRoles,
  listGroupMembers,
  removeGroupMember,
  setGroupRole,
  type Group,
} from '#contract/groups.ts';
import { PersonLine } from '#web/entities/person/Person.tsx';
import { useDates } from '#web/lib/format.ts';
import { confirmDone, useAction } from '#web/lib/queries.ts';
import { useList } from '#web/lib/use-list.ts';
import { ConfirmDialog } from '#web/ui/ConfirmDialog.tsx';
import { DataTable } from '#web/ui/DataTable.tsx';
import { List } from '#web/ui/List.tsx';

type Member = OutputOf<typeof listGroupMembers>['items'][number];

export function Members({ group }: { group: Group }) {
  const { t } = useTranslation();
  const { date } = useDates();
  const { id } = group;
  const list = useList(listGroupMembers, { id });
  const [removing, setRemoving] = useState<Member['person']>();
  const remove = useAction(removeGroupMember, () => setRemoving(undefined));
  const filters = group.actions.includes('moderate')
    ? (['leaders', 'former'] as const)
    : (['leaders'] as const);

  return (
    <>
      <List
        list={list}
        search={t('groups.searchPeople')}
        choices={[
          {
            name: 'show',
            label: t('list.show'),
            options: [
              ['', t('groups.show.current')],
              ...filters.map((show) => [show, t(`groups.show.${show}`)] as const),
            ],
          },
        ]}
        empty={{
          icon: IconUsers,
          title: t('groups.noMembers'),
          text: t(group.hasRule ? 'groups.noMembersByRule' : 'groups.noMembersText'),
        }}
      >
        {(members) => (
          <DataTable
            rows={members}
            columns={[
              {
                label: t('assignments.person'),
                cell: ({ person }) => <PersonLine name={person.name} detail={person.jobTitle} />,
              },
              { label: t('groups.role'), cell: (member) => <Role groupId={id} member={member} /> },
              {
                label: t('groups.membership'),
                cell: ({ joinedAt, endedAt, endReason, isByRule }) => (
                  <Text size="sm" c="dimmed">
                    {endedAt && endReason
                      ? t(`groups.ended.${endReason}`, { from: date(joinedAt), to: date(endedAt) })
                      : t(isByRule ? 'groups.sinceByRule' : 'groups.since', {
                          date: date(joinedAt),
                        })}
                  </Text>
                ),
              },
              {
                label: t('list.actions'),
                isLabelHidden: true,
                cell: ({ actions, person }) =>
                  actions.includes('remove') && (
                    <Row justify="flex-end">
                      <Button
                        variant="subtle"
                        color="gray"
                        size="compact-sm"
                        aria-label={t('common.remove', { name: person.name })}
                        onClick={() => setRemoving(person)}
                      >
                        {t('groups.remove')}
                      </Button>
                    </Row>
                  ),
              },
            ]}
          />
        )}
      </List>
      {removing && (
        <ConfirmDialog
          title={t('groups.removeTitle', { name: removing.name })}
          text={t('groups.removeText')}
          confirmLabel={t('groups.remove')}
          isPending={remove.isPending}
          onConfirm={() => remove.mutate({ id, personId: removing.id })}
          onClose={() => setRemoving(undefined)}
        />
      )}
    </>
  );
}

function Role({ groupId, member: { person, role, actions } }: { groupId: number; member: Member }) {
  const { t } = useTranslation();
  const change = useAction(setGroupRole, () => confirmDone(t('common.saved')));
  if (!actions.includes('changeRole'))
    return <Badge color={role === 'member' ? 'gray' : 'brand'}>{t(`groups.roles.${role}`)}</Badge>;
  return (
    <NativeSelect
      size="xs"
      w={130}
      aria-label={t('groups.roleOf', { name: person.name })}
      data={groupRoles.map((value) => ({ value, label: t(`groups.roles.${value}`) }))}
      value={change.isPending ? change.variables.role : role}
      onChange={({ currentTarget }) =>
        change.mutate({
          id: groupId,
          personId: person.id,
          role: groupRoles[currentTarget.selectedIndex] ?? role,
        })
      }
    />
  );
}
