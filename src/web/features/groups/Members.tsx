import { Alert, Badge, Button, Group as Row, Radio, Stack, Text } from '@mantine/core';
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
import { useSignedIn } from '#web/lib/session.ts';
import { useApiForm } from '#web/lib/use-api-form.ts';
import { useList } from '#web/lib/use-list.ts';
import { ConfirmDialog } from '#web/ui/ConfirmDialog.tsx';
import { DataTable } from '#web/ui/DataTable.tsx';
import { FormDialog } from '#web/ui/FormDialog.tsx';
import { List } from '#web/ui/List.tsx';

type Member = OutputOf<typeof listGroupMembers>['items'][number];

export function Members({ group }: { group: Group }) {
  const { t } = useTranslation();
  const { date } = useDates();
  const { id } = group;
  const list = useList(listGroupMembers, { id });
  const [removing, setRemoving] = useState<Member['person']>();
  const [changing, setChanging] = useState<Member>();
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
              {
                label: t('groups.role'),
                cell: ({ role }) => (
                  <Badge color={role === 'member' ? 'gray' : 'brand'}>
                    {t(`groups.roles.${role}`)}
                  </Badge>
                ),
              },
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
                cell: (member) =>
                  member.actions.length > 0 && (
                    <Row justify="flex-end" gap={4}>
                      {member.actions.includes('changeRole') && (
                        <Button
                          variant="subtle"
                          color="gray"
                          size="compact-sm"
                          onClick={() => setChanging(member)}
                        >
                          {t('groups.changeRole')}
                        </Button>
                      )}
                      {member.actions.includes('remove') && (
                        <Button
                          variant="subtle"
                          color="gray"
                          size="compact-sm"
                          aria-label={t('common.remove', { name: member.person.name })}
                          onClick={() => setRemoving(member.person)}
                        >
                          {t('groups.remove')}
                        </Button>
                      )}
                    </Row>
                  ),
              },
            ]}
          />
        )}
      </List>
      {changing && (
        <RoleDialog groupId={id} member={changing} onClose={() => setChanging(undefined)} />
      )}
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

function RoleDialog({
  groupId,
  member: { person, role },
  onClose,
}: {
  groupId: number;
  member: Member;
  onClose: () => void;
}) {
  const { t } = useTranslation();
  const { user } = useSignedIn();
  const form = useApiForm(setGroupRole, {
    initialValues: { role },
    toInput: (values) => ({ ...values, id: groupId, personId: person.id }),
    onSuccess() {
      confirmDone(t('common.saved'));
      onClose();
    },
  });
  return (
    <FormDialog
      title={t('groups.roleOf', { name: person.name })}
      form={form}
      submitLabel={t('common.saveChanges')}
      onClose={onClose}
    >
      <Radio.Group aria-label={t('groups.role')} {...form.fields.getInputProps('role')}>
        <Stack gap="sm">
          {groupRoles.map((value) => (
            <Radio
              key={value}
              value={value}
              label={t(`groups.roles.${value}`)}
              description={t(`groups.roleTexts.${value}`)}
            />
          ))}
        </Stack>
      </Radio.Group>
      {person.id === user.id && role === 'owner' && form.fields.values.role !== 'owner' && (
        <Alert color="orange">{t('groups.steppingDown')}</Alert>
      )}
    </FormDialog>
  );
}
