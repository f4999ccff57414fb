import { Badge, Button, Card, CloseButton, Group, NativeSelect, Radio, Stack } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { IconUserPlus, IconUsers } from '@tabler/icons-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import {
  listChannelCandidates,
  listChannelMembers,
  removeChannelMember,
  setChannelMembers,
  type Channel,
} from '#contract/channels.ts';
import { channelRoles, type ChannelRole } from '#rules/channels.ts';
import { PersonLine } from '#web/entities/person/Person.tsx';
import { call } from '#web/lib/api.ts';
import { confirmDone, useAction } from '#web/lib/queries.ts';
import { useApiForm } from '#web/lib/use-api-form.ts';
import { useList } from '#web/lib/use-list.ts';
import { ConfirmDialog } from '#web/ui/ConfirmDialog.tsx';
import { FormDialog } from '#web/ui/FormDialog.tsx';
import { List } from '#web/ui/List.tsx';
import { MultiPicker } from '#web/ui/MultiPicker.tsx';
import type { Pickable } from '#web/ui/SearchPicker.tsx';

export function People({ channel: { id, actions, isPrivate } }: { channel: Channel }) {
  const { t } = useTranslation();
  const manages = actions.includes('manage');
  const list = useList(listChannelMembers, { id });
  const [isAdding, adding] = useDisclosure();
  const [removing, setRemoving] = useState<Pickable<number>>();
  const setRole = useAction(setChannelMembers, () => confirmDone(t('common.saved')));
  const remove = useAction(removeChannelMember, () => setRemoving(undefined));
  const roles = channelRoles.map((role) => [role, t(`channels.roles.${role}`)] as const);
  const byRole = {
    name: 'role',
    label: t('channels.people.role'),
    options: [['', t('channels.people.anyRole')] as const, ...roles],
  };

  return (
    <Stack>
      {manages && (
        <Group>
          <Button
            variant="light"
            leftSection={<IconUserPlus size={16} aria-hidden />}
            onClick={adding.open}
          >
            {t('channels.people.add')}
          </Button>
        </Group>
      )}
      <List
        list={list}
        search={t('channels.people.search')}
        choices={manages ? [byRole] : []}
        empty={{ icon: IconUsers, title: t('list.noMatches') }}
      >
        {(people) => (
          <Card padding={0} className="divided">
            {people.map((person) => (
              <Group key={person.id} px="md" py="sm" gap="xs" justify="space-between">
                <PersonLine name={person.name} detail={person.jobTitle} />
                {manages ? (
                  <Group gap="xs" wrap="nowrap">
                    <NativeSelect
                      size="xs"
                      aria-label={t('channels.people.roleOf', { name: person.name })}
                      data={roles.map(([value, label]) => ({ value, label }))}
                      value={person.role}
                      onChange={({ currentTarget }) => {
                        const role = channelRoles[currentTarget.selectedIndex] ?? person.role;
                        setRole.mutate({ id, personIds: [person.id], role });
                      }}
                    />
                    <CloseButton
                      aria-label={t('common.remove', { name: person.name })}
                      onClick={() => setRemoving(person)}
                    />
                  </Group>
                ) : (
                  <Badge>{t(`channels.roles.${person.role}`)}</Badge>
                )}
              </Group>
            ))}
          </Card>
        )}
      </List>
      {isAdding && <AddDialog id={id} isPrivate={isPrivate} onClose={adding.close} />}
      {removing && (
        <ConfirmDialog
          title={t('channels.people.removeTitle', { name: removing.name })}
          text={t(isPrivate ? 'channels.people.removePrivate' : 'channels.people.removePublic')}
          confirmLabel={t('channels.people.remove')}
          isPending={remove.isPending}
          onConfirm={() => remove.mutate({ id, personId: removing.id })}
          onClose={() => setRemoving(undefined)}
        />
      )}
    </Stack>
  );
}

function AddDialog(props: { id: number; isPrivate: boolean; onClose: () => void }) {
  const { id, isPrivate, onClose } = props;
  const { t } = useTranslation();
  const initialValues: { personIds: Pickable<number>[]; role: ChannelRole } = {
    personIds: [],
    role: isPrivate ? 'follower' : 'contributor',
  };
  const form = useApiForm(setChannelMembers, {
    initialValues,
    toInput: ({ personIds, role }) => ({ id, role, personIds: personIds.map((one) => one.id) }),
    onSuccess: onClose,
  });
  return (
    <FormDialog
      title={t('channels.people.add')}
      form={form}
      submitLabel={t('channels.people.submit')}
      onClose={onClose}
    >
      <MultiPicker
        data-autofocus
        name={`${listChannelCandidates.name} ${id}`}
        label={t('channels.tabs.people')}
        placeholder={t('channels.people.search')}
        error={form.fields.errors.personIds}
        search={(q) => call(listChannelCandidates, { id, q })}
        detail={({ jobTitle }) => jobTitle}
        chosen={form.fields.values.personIds}
        onChange={(chosen) => form.fields.setFieldValue('personIds', chosen)}
      />
      <Radio.Group label={t('channels.people.role')} {...form.fields.getInputProps('role')}>
        <Stack gap="sm" mt="xs">
          {channelRoles.map((role) => (
            <Radio
              key={role}
              value={role}
              label={t(`channels.roles.${role}`)}
              description={t(`channels.people.roleTexts.${role}`)}
            />
          ))}
        </Stack>
      </Radio.Group>
    </FormDialog>
  );
}
