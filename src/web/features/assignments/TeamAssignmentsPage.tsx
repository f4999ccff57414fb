import { Anchor, Badge, Button, Stack, Text } from '@mantine/core';
import { IconClipboardList } from '@tabler/icons-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Link, useLocation } from 'react-router';
import {
  assignmentStates,
  listTeamAssignments,
  withdrawAssignment,
} from '#contract/assignments.ts';
import type { OutputOf } from '#contract/endpoint.ts';
import { paths } from '#rules/paths.ts';
import { PersonLine } from '#web/entities/person/Person.tsx';
import { useDates } from '#web/lib/format.ts';
import { confirmDone, useAction } from '#web/lib/queries.ts';
import { useList } from '#web/lib/use-list.ts';
import { ConfirmDialog } from '#web/ui/ConfirmDialog.tsx';
import { DataTable } from '#web/ui/DataTable.tsx';
import { Figures } from '#web/ui/Figures.tsx';
import { List, type Choice } from '#web/ui/List.tsx';
import { Page } from '#web/ui/Page.tsx';
import { Due } from './Due.tsx';

type Row = OutputOf<typeof listTeamAssignments>['items'][number];

const colours = { overdue: 'red', not_started: 'gray', in_progress: 'blue', completed: 'green' };

/** A manager's view of their reports and, under `/admin`, an administrator's of everyone. */
export default function TeamAssignmentsPage() {
  const { t } = useTranslation();
  const { pathname, search } = useLocation();
  const isEveryone = pathname === paths.allAssignments;
  const list = useList(listTeamAssignments, { people: isEveryone ? 'everyone' : 'all' });
  const counts = list.query.data?.counts;

  const withState = (state: string) => {
    const params = new URLSearchParams(search);
    params.delete('page');
    params.set('state', state);
    return `?${params}`;
  };
  const choices: Choice[] = [
    {
      name: 'state',
      label: t('people.fields.status'),
      options: [
        ['', t('list.anyStatus')],
        ...assignmentStates.map((state) => [state, t(`learning.states.${state}`)] as const),
      ],
    },
    {
      name: 'sort',
      label: t('list.sort'),
      options: [
        ['due', t('assignments.byDue')],
        ['recent', t('list.recent')],
        ['name', t('list.byName')],
      ],
    },
  ];
  if (!isEveryone)
    choices.unshift({
      name: 'people',
      label: t('nav.people'),
      options: [
        ['all', t('assignments.targets.all')],
        ['direct', t('assignments.targets.direct')],
      ],
    });
  const assign = (
    <Button component={Link} to={paths.library}>
      {t('assignments.chooseContent')}
    </Button>
  );

  return (
    <Page
      title={t(isEveryone ? 'nav.assignments' : 'nav.team')}
      description={t(isEveryone ? 'assignments.everyoneText' : 'assignments.teamText')}
      actions={assign}
    >
      <Stack>
        {counts && (
          <Figures
            figures={assignmentStates.map((state) => ({
              label: t(`learning.states.${state}`),
              value: counts[state],
              isBad: state === 'overdue',
              to: withState(state),
            }))}
          />
        )}
        <List
          list={list}
          search={t('assignments.search')}
          choices={choices}
          empty={{
            icon: IconClipboardList,
            title: t('assignments.teamEmpty'),
            text: t('assignments.teamEmptyText'),
          }}
        >
          {(rows) => <Rows rows={rows} />}
        </List>
      </Stack>
    </Page>
  );
}

function Rows({ rows }: { rows: Row[] }) {
  const { t } = useTranslation();
  const { date } = useDates();
  const [asked, setAsked] = useState<Row>();
  const hasNamesake = ({ id, name }: Row['person']) =>
    rows.some(({ person }) => person.name === name && person.id !== id);
  const withdraw = useAction(withdrawAssignment, () => {
    setAsked(undefined);
    confirmDone(t('assignments.withdrawn'));
  });

  return (
    <>
      <DataTable
        rows={rows}
        columns={[
          {
            label: t('assignments.person'),
            cell: ({ person }) => (
              <PersonLine
                name={person.name}
                detail={hasNamesake(person) ? (person.email ?? person.jobTitle) : person.jobTitle}
              />
            ),
          },
          {
            label: t('assignments.content'),
            cell: ({ card }) => (
              <Anchor component={Link} to={paths.card(card)} size="sm" dir="auto">
                {card.title}
              </Anchor>
            ),
          },
          {
            label: t('people.fields.status'),
            cell: ({ state }) => (
              <Badge color={colours[state]}>{t(`learning.states.${state}`)}</Badge>
            ),
          },
          {
            label: t('assignments.date'),
            cell: ({ completedAt, due, state }) =>
              completedAt ? (
                <Text size="sm">{t('assignments.completed', { date: date(completedAt) })}</Text>
              ) : (
                <Due due={due} isOverdue={state === 'overdue'} />
              ),
          },
          {
            label: t('list.actions'),
            isLabelHidden: true,
            cell: (row) =>
              row.actions.includes('withdraw') && (
                <Button
                  variant="subtle"
                  color="gray"
                  size="compact-sm"
                  onClick={() => setAsked(row)}
                >
                  {t('assignments.withdraw')}
                </Button>
              ),
          },
        ]}
      />
      {asked && (
        <ConfirmDialog
          title={t('assignments.withdrawTitle')}
          text={t('assignments.withdrawText', { name: asked.person.name, title: asked.card.title })}
          confirmLabel={t('assignments.withdraw')}
          isPending={withdraw.isPending}
          onConfirm={() => withdraw.mutate({ id: asked.id })}
          onClose={() => setAsked(undefined)}
        />
      )}
    </>
  );
}
