import { Button, Group, Text } from '@mantine/core';
import { IconInbox } from '@tabler/icons-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { listReceivedRequests, type ReceivedRequest } from '#contract/skill-assessments.ts';
import { paths } from '#rules/paths.ts';
import { invitationStatuses } from '#rules/skill-assessments.ts';
import { Due } from '#web/entities/assignment/Due.tsx';
import { PersonLine } from '#web/entities/person/Person.tsx';
import { formatList } from '#web/lib/format.ts';
import { useList } from '#web/lib/use-list.ts';
import { useOpened } from '#web/lib/use-opened.ts';
import { DataTable } from '#web/ui/DataTable.tsx';
import { type Choice, List } from '#web/ui/List.tsx';
import { DeclineDialog, OpenedRequest } from './AnswerDialogs.tsx';
import { AssessmentPage } from './AssessmentPage.tsx';
import { StatusBadge } from './StatusBadge.tsx';

export default function ReceivedRequestsPage() {
  const { t } = useTranslation();
  const list = useList(listReceivedRequests, {});
  const [openedId, open] = useOpened('request');
  const [declined, setDeclined] = useState<ReceivedRequest>();
  const statusChoice: Choice = {
    name: 'status',
    label: t('rating.status'),
    options: [
      ['', t('list.anyStatus')],
      ...invitationStatuses.map((status) => [status, t(`rating.statuses.${status}`)] as const),
    ],
  };

  function actionsFor(item: ReceivedRequest) {
    const { id, person, actions } = item;
    return (
      <Group gap="xs" justify="flex-end" wrap="nowrap">
        {actions.includes('decline') && (
          <Button size="xs" variant="default" onClick={() => setDeclined(item)}>
            {t('rating.answer.decline')}
          </Button>
        )}
        {actions.includes('rate') && (
          <Button size="xs" onClick={() => open(id)}>
            {t('rating.answer.rate')}
          </Button>
        )}
        {actions.includes('review') && (
          <Button size="xs" component={Link} to={paths.skillReview(person.id)}>
            {t('rating.review.start')}
          </Button>
        )}
      </Group>
    );
  }

  return (
    <AssessmentPage tab="receivedRequests">
      <List
        list={list}
        search={t('rating.searchPeople')}
        choices={[statusChoice]}
        empty={{
          icon: IconInbox,
          title: t('rating.answer.empty'),
          text: t('rating.answer.emptyText'),
        }}
      >
        {(items) => (
          <DataTable
            rows={items}
            columns={[
              {
                label: t('assignments.person'),
                cell: ({ person }) => <PersonLine name={person.name} detail={person.jobTitle} />,
              },
              {
                label: t('rating.ask.skills'),
                width: '32%',
                cell: ({ request }) => (
                  <Text size="sm" lineClamp={2}>
                    {formatList(request.skills.map(({ name }) => name))}
                  </Text>
                ),
              },
              {
                label: t('rating.ask.dueDate'),
                cell: ({ request, isOverdue }) => <Due due={request.due} isOverdue={isOverdue} />,
              },
              { label: t('rating.status'), cell: (item) => <StatusBadge {...item} /> },
              { label: t('list.actions'), isLabelHidden: true, cell: actionsFor },
            ]}
          />
        )}
      </List>
      {openedId > 0 && <OpenedRequest key={openedId} id={openedId} onClose={() => open()} />}
      {declined && <DeclineDialog item={declined} onClose={() => setDeclined(undefined)} />}
    </AssessmentPage>
  );
}
