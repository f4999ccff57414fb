import { Anchor, Progress, Stack, Text } from '@mantine/core';
import { IconClipboardList } from '@tabler/icons-react';
import { useTranslation } from 'react-i18next';
import { Link, useLocation } from 'react-router';
import { listAssignments, listTeamAssignments, type Assignment } from '#contract/assignments.ts';
import { paths } from '#rules/paths.ts';
import { AssignButton } from '#web/entities/assignment/AssignButton.tsx';
import { StandingBadge } from '#web/entities/assignment/badges.tsx';
import { PriorityBadge } from '#web/entities/assignment/PriorityBadge.tsx';
import { useMayAssign } from '#web/entities/assignment/use-may-assign.ts';
import { audienceText, timingText } from '#web/entities/assignment/wording.ts';
import { useDates } from '#web/lib/format.ts';
import { useList } from '#web/lib/use-list.ts';
import { DataTable } from '#web/ui/DataTable.tsx';
import { LinkTabs } from '#web/ui/LinkTabs.tsx';
import { List } from '#web/ui/List.tsx';
import { Page } from '#web/ui/Page.tsx';
import { Assignees } from './Assignees.tsx';

/** The assignments that the reader has made. Under `/admin` they are everyone's, and can also be read by person. */
export default function AssignmentsPage() {
  const { t } = useTranslation();
  const { pathname } = useLocation();
  const { administers, toPeople, toGroups } = useMayAssign();
  const isAdmin = pathname.startsWith(paths.allAssignments);
  const everyoneText = administers ? 'assignments.everyoneText' : 'people.unitAssignmentsText';
  return (
    <Page
      title={t(isAdmin || administers ? 'nav.assignments' : 'assigning.yours')}
      description={t(isAdmin || administers ? everyoneText : 'assigning.yoursText')}
      actions={(toPeople || toGroups) && <AssignButton />}
    >
      <Stack>
        {isAdmin && (
          <LinkTabs
            label={t('nav.assignments')}
            tabs={[
              { to: paths.allAssignments, label: t('assigning.byPerson') },
              { to: paths.givenAssignments(true), label: t('assigning.byAssignment') },
            ]}
          />
        )}
        {pathname === paths.allAssignments ? <Everyone /> : <Given isAdmin={isAdmin} />}
      </Stack>
    </Page>
  );
}

function Everyone() {
  const { t } = useTranslation();
  return (
    <Assignees
      list={useList(listTeamAssignments, { people: 'everyone' })}
      empty={{ title: t('assignments.teamEmpty'), text: t('assignments.teamEmptyText') }}
    />
  );
}

function Given({ isAdmin }: { isAdmin: boolean }) {
  const { t } = useTranslation();
  const { date } = useDates();
  const list = useList(
    listAssignments,
    {},
    { followsWhile: ({ items }) => items.some(({ sending }) => sending) },
  );
  return (
    <List
      list={list}
      keepsChoices
      search={t('assigning.searchContent')}
      choices={[
        {
          name: 'kind',
          label: t('assigning.frequency'),
          options: (['', 'once', 'recurring'] as const).map((kind) => [
            kind,
            t(`assigning.kinds.${kind || 'any'}`),
          ]),
        },
        {
          name: 'state',
          label: t('people.fields.status'),
          options: [
            ['standing', t('assigning.inForce')],
            ['withdrawn', t('assigning.states.withdrawn')],
          ],
        },
      ]}
      empty={{
        icon: IconClipboardList,
        title: t('assignments.teamEmpty'),
        text: t('assignments.teamEmptyText'),
      }}
    >
      {(rows) => (
        <DataTable
          rows={rows}
          columns={[
            {
              label: t('assignments.content'),
              cell: ({ id, card, assignedBy, assignedAt }) => (
                <div>
                  <Anchor
                    component={Link}
                    to={paths.givenAssignment(id, isAdmin)}
                    size="sm"
                    fw={600}
                    dir="auto"
                  >
                    {card.title}
                  </Anchor>
                  <Text size="xs" c="dimmed">
                    {t('assigning.byOn', { name: assignedBy.name, date: date(assignedAt) })}
                  </Text>
                </div>
              ),
            },
            { label: t('assigning.audience'), width: '22%', cell: audienceText },
            {
              label: t('assigning.priority'),
              cell: ({ priority }) => <PriorityBadge priority={priority} />,
            },
            { label: t('assigning.deadline'), cell: timingText },
            { label: t('assigning.progress'), width: 170, cell: (row) => <HowFar {...row} /> },
          ]}
        />
      )}
    </List>
  );
}

function HowFar({ counts: { open, overdue, completed }, state }: Assignment) {
  const { t } = useTranslation();
  const total = open + completed;
  if (total === 0 || state === 'sending' || state === 'withdrawn')
    return <StandingBadge state={state} />;
  const text = t('assigning.completedOf', { completed, total });
  return (
    <Stack gap={4}>
      <Progress aria-label={text} size="sm" value={(100 * completed) / total} />
      <Text size="xs">{text}</Text>
      {overdue > 0 && (
        <Text size="xs" c="red">
          {t('assigning.overdueCount', { count: overdue })}
        </Text>
      )}
    </Stack>
  );
}
