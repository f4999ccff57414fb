import { Button, Group as Row, Text } from '@mantine/core';
import { IconUserCheck } from '@tabler/icons-react';
import { useTranslation } from 'react-i18next';
import { answerPendingMember, listPendingMembers, type Group } from '#contract/groups.ts';
import { PersonLine } from '#web/entities/person/Person.tsx';
import { useDates } from '#web/lib/format.ts';
import { confirmDone, useAction } from '#web/lib/queries.ts';
import { useList } from '#web/lib/use-list.ts';
import { DataTable } from '#web/ui/DataTable.tsx';
import { List } from '#web/ui/List.tsx';
import { WrittenText } from '#web/ui/WrittenText.tsx';

export function PendingMembers({ group: { id } }: { group: Group }) {
  const { t } = useTranslation();
  const { date } = useDates();
  const list = useList(listPendingMembers, { id });
  const answer = useAction(answerPendingMember, (_, { isApproved }) => {
    confirmDone(t(isApproved ? 'groups.approved' : 'groups.notAdmitted'));
    // The button has gone with its row.
    document.querySelector('main')?.focus({ preventScroll: true });
  });

  return (
    <List
      list={list}
      search={t('groups.searchPeople')}
      empty={{ icon: IconUserCheck, title: t('groups.noPending'), text: t('groups.noPendingText') }}
    >
      {(pending) => (
        <DataTable
          rows={pending}
          columns={[
            {
              label: t('assignments.person'),
              cell: ({ person }) => <PersonLine name={person.name} detail={person.jobTitle} />,
            },
            {
              label: t('imports.details'),
              width: '45%',
              cell: ({ invitedBy, message, createdAt }) => (
                <div>
                  <Text size="xs" c="dimmed">
                    {invitedBy
                      ? t('groups.invitedBy', { name: invitedBy.name, date: date(createdAt) })
                      : t('groups.askedOn', { date: date(createdAt) })}
                  </Text>
                  {message && <WrittenText size="sm">{message}</WrittenText>}
                </div>
              ),
            },
            {
              label: t('list.actions'),
              isLabelHidden: true,
              cell: ({ person, invitedBy }) => (
                <Row gap="xs" justify="flex-end">
                  <Button
                    variant="default"
                    size="xs"
                    disabled={answer.isPending}
                    onClick={() => answer.mutate({ id, personId: person.id, isApproved: false })}
                  >
                    {t(invitedBy ? 'groups.cancelInvitation' : 'groups.decline')}
                  </Button>
                  {!invitedBy && (
                    <Button
                      size="xs"
                      disabled={answer.isPending}
                      onClick={() => answer.mutate({ id, personId: person.id, isApproved: true })}
                    >
                      {t('groups.approve')}
                    </Button>
                  )}
                </Row>
              ),
            },
          ]}
        />
      )}
    </List>
  );
}
