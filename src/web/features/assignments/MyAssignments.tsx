import { Button, Card, Group } from '@mantine/core';
import { IconChecks } from '@tabler/icons-react';
import { useQuery } from '@tanstack/react-query';
import { t } from 'i18next';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { listMyAssignments } from '#contract/assignments.ts';
import { paths } from '#rules/paths.ts';
import { Due } from '#web/entities/assignment/Due.tsx';
import { PriorityBadge } from '#web/entities/assignment/PriorityBadge.tsx';
import { queryOf } from '#web/lib/queries.ts';
import { useList } from '#web/lib/use-list.ts';
import { List } from '#web/ui/List.tsx';
import { Section } from '#web/ui/Page.tsx';
import { AssignmentRows } from './AssignmentRows.tsx';
import { Why } from './Why.tsx';

const nothingAssigned = () => ({
  icon: IconChecks,
  title: t('assignments.empty'),
  text: t('assignments.emptyText'),
  action: (
    <Button component={Link} to={paths.library} variant="light">
      {t('learning.browse')}
    </Button>
  ),
});

export function MyAssignments() {
  const list = useList(listMyAssignments, {});
  return (
    <List list={list} search={t('learning.search')} empty={nothingAssigned()}>
      {(items) => <AssignmentRows items={items} />}
    </List>
  );
}

/** Why the reader has this card, if it is assigned to them. */
export function AssignmentNotice({ cardId, children }: { cardId: number; children: ReactNode }) {
  const assignment = useQuery(queryOf(listMyAssignments, { cardId })).data?.items[0];
  if (!assignment) return null;
  return (
    <Card>
      <Section title={t('assignments.assignedToYou')}>
        <Group justify="space-between" gap="xs">
          <Due due={assignment.due} isOverdue={assignment.state === 'overdue'} />
          <PriorityBadge priority={assignment.priority} />
        </Group>
        {assignment.reasons.map((reason) => (
          <Why key={reason.id} reason={reason} />
        ))}
        {children}
      </Section>
    </Card>
  );
}
