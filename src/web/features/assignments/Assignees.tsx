import { Anchor, Button, Group, Stack, Text } from '@mantine/core';
import { IconClipboardList } from '@tabler/icons-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Link, useLocation } from 'react-router';
import {
  assignmentStates,
  withdrawAssignment,
  type listAssignees,
  type listTeamAssignments,
} from '#contract/assignments.ts';
import type { OutputOf } from '#contract/endpoint.ts';
import { paths } from '#rules/paths.ts';
import { DutyBadge } from '#web/entities/assignment/badges.tsx';
import { Due } from '#web/entities/assignment/Due.tsx';
import { PriorityBadge } from '#web/entities/assignment/PriorityBadge.tsx';
import { PersonLine } from '#web/entities/person/Person.tsx';
import { MemberLink } from '#web/entities/team/parts.tsx';
import { formatNumber, useDates } from '#web/lib/format.ts';
import { confirmDone, useAction } from '#web/lib/queries.ts';
import { withParams } from '#web/lib/search-params.ts';
import type { useList } from '#web/lib/use-list.ts';
import { ConfirmDialog } from '#web/ui/ConfirmDialog.tsx';
import { DataTable } from '#web/ui/DataTable.tsx';
import { Figures } from '#web/ui/Figures.tsx';
import { List, type Choice } from '#web/ui/List.tsx';

type Row = OutputOf<typeof listAssignees>['items'][number];

interface Props {
  list: ReturnType<typeof useList<typeof listAssignees | typeof listTeamAssignments>>;
  /** When the list is of one assignment. */
  assignmentId?: number;
  /** Filters to put before the usual ones. */
  choices?: Choice[];
  empty: { title: string; text?: string };
}

const alwaysCounted = new Set(['overdue', 'not_started', 'in_progress', 'completed']);

/** People and how far each is, under the count for each state. */
export function Assignees({ list, assignmentId, choices = [], empty }: Props) {
  const { t } = useTranslation();
  const { search } = useLocation();
  const counts = list.query.data?.counts;

  return (
    <Stack>
      {counts && (
        <Figures
          figures={assignmentStates
            .filter((state) => alwaysCounted.has(state) || counts[state] > 0)
            .map((state) => ({
              label: t(`learning.states.${state}`),
              value: counts[state],
              isBad: state === 'overdue',
              to: `?${withParams(search, { page: null, state })}`,
            }))}
        />
      )}
      <List
        list={list}
        search={t(assignmentId ? 'assigning.searchPeople' : 'assignments.search')}
        choices={[
          ...choices,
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
        ]}
        empty={{ icon: IconClipboardList, ...empty }}
      >
        {(rows) => <Rows rows={rows} assignmentId={assignmentId} />}
      </List>
    </Stack>
  );
}

function Rows({ rows, assignmentId }: { rows: Row[] } & Pick<Props, 'assignmentId'>) {
  const { t } = useTranslation();
  const { date } = useDates();
  const [asked, setAsked] = useState<Row>();
  const withdraw = useAction(withdrawAssignment, () => {
    setAsked(undefined);
    confirmDone(t('assignments.withdrawn'));
  });
  const hasNamesake = ({ id, name }: Row['person']) =>
    rows.some(({ person }) => person.name === name && person.id !== id);
  const ofCard = [
    {
      label: t('assignments.content'),
      cell: ({ card }: Row) => (
        <Anchor component={Link} to={paths.card(card)} size="sm" dir="auto">
          {card.title}
        </Anchor>
      ),
    },
    {
      label: t('assigning.priority'),
      cell: ({ priority }: Row) => <PriorityBadge priority={priority} />,
    },
  ];
  const ofCycle = rows.some(({ cycle }) => cycle)
    ? [{ label: t('assigning.cycle'), cell: ({ cycle }: Row) => cycle && formatNumber(cycle) }]
    : [];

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
              >
                {/* One assignment may be to a group, whose owner cannot open its members' pages. */}
                {assignmentId ? person.name : <MemberLink person={person} />}
              </PersonLine>
            ),
          },
          ...(assignmentId ? ofCycle : ofCard),
          { label: t('people.fields.status'), cell: ({ state }) => <DutyBadge state={state} /> },
          {
            label: t('assignments.date'),
            cell: ({ completedAt, due, state }) =>
              completedAt ? (
                <Text size="sm">{t('assignments.completed', { date: date(completedAt) })}</Text>
              ) : (
                <Due due={due} isOverdue={state === 'overdue' || state === 'missed'} />
              ),
          },
          {
            label: t('list.actions'),
            isLabelHidden: true,
            cell: (row) =>
              row.actions.includes('withdraw') && (
                <Group justify="flex-end">
                  <Button
                    variant="subtle"
                    color="gray"
                    size="compact-sm"
                    onClick={() => setAsked(row)}
                  >
                    {t('assignments.withdraw')}
                  </Button>
                </Group>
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
          onConfirm={() => withdraw.mutate({ id: asked.id, assignmentId })}
          onClose={() => setAsked(undefined)}
        />
      )}
    </>
  );
}
