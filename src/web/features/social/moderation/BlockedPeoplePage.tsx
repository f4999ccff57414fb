import { Box, Button, Card, Group, Text, Textarea } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { IconBan } from '@tabler/icons-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { OutputOf } from '#contract/endpoint.ts';
import {
  blockPerson,
  listBlockablePeople,
  listBlockedPeople,
  unblockPerson,
} from '#contract/moderation.ts';
import { PersonLine } from '#web/entities/person/Person.tsx';
import { call } from '#web/lib/api.ts';
import { useDates } from '#web/lib/format.ts';
import { confirmDone, useAction } from '#web/lib/queries.ts';
import { useApiForm } from '#web/lib/use-api-form.ts';
import { useList } from '#web/lib/use-list.ts';
import { FormDialog } from '#web/ui/FormDialog.tsx';
import { List } from '#web/ui/List.tsx';
import { Page } from '#web/ui/Page.tsx';
import { SearchPicker } from '#web/ui/SearchPicker.tsx';
import { WrittenText } from '#web/ui/WrittenText.tsx';

type Colleague = OutputOf<typeof listBlockablePeople>['items'][number];

export default function BlockedPeoplePage() {
  const { t } = useTranslation();
  const list = useList(listBlockedPeople, {});
  const [isBlocking, blocking] = useDisclosure();
  return (
    <Page
      title={t('nav.blockedPeople')}
      description={t('blocking.text')}
      actions={<Button onClick={blocking.open}>{t('blocking.blockSomeone')}</Button>}
    >
      <List
        list={list}
        search={t('blocking.search')}
        empty={{ icon: IconBan, title: t('blocking.empty'), text: t('blocking.emptyText') }}
      >
        {(people) => (
          <Card padding={0} className="divided">
            {people.map((person) => (
              <Row key={person.id} person={person} />
            ))}
          </Card>
        )}
      </List>
      {isBlocking && <BlockDialog onClose={blocking.close} />}
    </Page>
  );
}

function Row({ person }: { person: OutputOf<typeof listBlockedPeople>['items'][number] }) {
  const { t } = useTranslation();
  const { date } = useDates();
  const { id, name, jobTitle, reason, blockedBy, blockedAt } = person;
  const unblock = useAction(unblockPerson, () => confirmDone(t('blocking.unblocked', { name })));
  return (
    <Group px="md" py="sm">
      <Box flex="1 1 13rem" miw={0}>
        <PersonLine name={name} detail={jobTitle} />
      </Box>
      <Box flex="2 1 16rem" miw={0}>
        {reason && <WrittenText size="sm">{reason}</WrittenText>}
        <Text size="xs" c="dimmed">
          {t('blocking.blockedBy', { name: blockedBy.name, when: date(blockedAt) })}
        </Text>
      </Box>
      <Button
        variant="default"
        size="xs"
        aria-label={t('blocking.unblockName', { name })}
        loading={unblock.isPending}
        onClick={() => unblock.mutate({ personId: id })}
      >
        {t('blocking.unblock')}
      </Button>
    </Group>
  );
}

function BlockDialog({ onClose }: { onClose: () => void }) {
  const { t } = useTranslation();
  const [person, choose] = useState<Colleague>();
  const form = useApiForm(blockPerson, {
    initialValues: { personId: 0, reason: '' },
    toInput: (values) => values,
    onSuccess() {
      confirmDone(t('blocking.blocked', { name: person?.name ?? '' }));
      onClose();
    },
  });

  return (
    <FormDialog
      title={t('blocking.blockSomeone')}
      form={form}
      submitLabel={t('blocking.block')}
      onClose={onClose}
    >
      <SearchPicker
        data-autofocus
        name={listBlockablePeople.name}
        label={t('blocking.person')}
        placeholder={t('blocking.pick')}
        error={form.fields.errors.personId && t('blocking.choosePerson')}
        search={(q) => call(listBlockablePeople, { q })}
        detail={({ jobTitle }) => jobTitle}
        chosenIds={[form.fields.values.personId]}
        onPick={(picked) => {
          choose(picked);
          form.fields.setFieldValue('personId', picked.id);
        }}
      />
      {person && <PersonLine name={person.name} detail={person.jobTitle} />}
      <Textarea
        label={t('blocking.reason')}
        description={t('blocking.reasonText')}
        autosize
        minRows={2}
        dir="auto"
        {...form.fields.getInputProps('reason')}
      />
    </FormDialog>
  );
}
