import { Badge, Button, Group, Text } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { IconSend } from '@tabler/icons-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { OutputOf } from '#contract/endpoint.ts';
import {
  declineRegistration,
  listRegistrations,
  registrationStates,
  sendInvitation,
} from '#contract/registration.ts';
import { PeopleAdminPage } from '#web/entities/person/PeopleAdminPage.tsx';
import { PersonLine } from '#web/entities/person/Person.tsx';
import { useDates } from '#web/lib/format.ts';
import { confirmDone, useAction } from '#web/lib/queries.ts';
import { useSignedIn } from '#web/lib/session.ts';
import { useList } from '#web/lib/use-list.ts';
import { ConfirmDialog } from '#web/ui/ConfirmDialog.tsx';
import { DataTable } from '#web/ui/DataTable.tsx';
import { List } from '#web/ui/List.tsx';
import { InviteDialog } from './InviteDialog.tsx';
import { SentDialog, type Sent } from './SentDialog.tsx';

const colours = {
  waiting: 'orange',
  invited: 'blue',
  expired: 'gray',
  accepted: 'green',
  declined: 'gray',
};

export default function InvitationsPage() {
  const { t } = useTranslation();
  const { date } = useDates();
  const { hasMailServer } = useSignedIn().organisation.signIn;
  const list = useList(listRegistrations, {});
  const [isInviting, inviting] = useDisclosure();
  const [sent, setSent] = useState<Sent>();

  function report({ items }: { items: Sent }) {
    inviting.close();
    if (hasMailServer && items.every(({ outcome }) => outcome === 'invited'))
      confirmDone(t('invitations.sent', { count: items.length }));
    else setSent(items);
  }

  return (
    <PeopleAdminPage
      title={t('people.invitations')}
      description={t('invitations.text')}
      actions={
        <Button
          leftSection={<IconSend size={16} className="directional" aria-hidden />}
          onClick={inviting.open}
        >
          {t('invitations.invite')}
        </Button>
      }
    >
      <List
        list={list}
        search={t('invitations.search')}
        choices={[
          {
            name: 'state',
            label: t('people.fields.status'),
            options: [
              ['', t('list.anyStatus')],
              ...registrationStates.map(
                (state) => [state, t(`invitations.states.${state}`)] as const,
              ),
            ],
          },
        ]}
        empty={{ icon: IconSend, title: t('invitations.empty'), text: t('invitations.emptyText') }}
      >
        {(rows) => (
          <DataTable
            rows={rows}
            columns={[
              {
                label: t('acting.person'),
                cell: ({ name, email }) => (
                  <PersonLine name={name || email} detail={name && email} />
                ),
              },
              {
                label: t('invitations.source'),
                cell: ({ source, invitedBy, message }) => (
                  <div>
                    {t(`invitations.sources.${source}`, { name: invitedBy?.name ?? '' })}
                    {source !== 'invitation' && (
                      <Text size="xs" c="dimmed" maw={320} dir="auto">
                        {message}
                      </Text>
                    )}
                  </div>
                ),
              },
              { label: t('audit.when'), cell: ({ createdAt }) => date(createdAt) },
              {
                label: t('people.fields.status'),
                cell: ({ state }) => (
                  <Badge color={colours[state]}>{t(`invitations.states.${state}`)}</Badge>
                ),
              },
              {
                label: t('list.actions'),
                isLabelHidden: true,
                cell: (row) => <Answers row={row} onSent={report} />,
              },
            ]}
          />
        )}
      </List>
      {isInviting && <InviteDialog onSent={report} onClose={inviting.close} />}
      {sent && <SentDialog items={sent} onClose={() => setSent(undefined)} />}
    </PeopleAdminPage>
  );
}

function Answers({
  row: { id, email, state },
  onSent,
}: {
  row: OutputOf<typeof listRegistrations>['items'][number];
  onSent: (sent: { items: Sent }) => void;
}) {
  const { t } = useTranslation();
  const send = useAction(sendInvitation, onSent);
  const [isConfirming, confirming] = useDisclosure();
  const decline = useAction(declineRegistration, confirming.close);
  if (state === 'accepted' || state === 'declined') return null;

  const answers = [
    { name: state === 'waiting' ? 'approve' : 'resend', action: send },
    { name: state === 'waiting' ? 'decline' : 'withdraw', action: decline },
  ] as const;
  return (
    <Group justify="flex-end" gap={4}>
      {answers.map(({ name, action }) => (
        <Button
          key={name}
          size="compact-sm"
          variant={name === 'approve' ? 'filled' : 'subtle'}
          color={action === decline ? 'red' : undefined}
          aria-label={t('invitations.answerFor', {
            answer: t(`invitations.answers.${name}`),
            email,
          })}
          loading={action.isPending}
          onClick={action === decline ? confirming.open : () => send.mutate({ id })}
        >
          {t(`invitations.answers.${name}`)}
        </Button>
      ))}
      {isConfirming && (
        <ConfirmDialog
          title={t('invitations.answerFor', {
            answer: t(`invitations.answers.${answers[1].name}`),
            email,
          })}
          text={t('invitations.declineText')}
          confirmLabel={t(`invitations.answers.${answers[1].name}`)}
          isPending={decline.isPending}
          onConfirm={() => decline.mutate({ id })}
          onClose={confirming.close}
        />
      )}
    </Group>
  );
}
