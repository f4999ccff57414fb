import { Box, Button, Card, Group, Stack, Text } from '@mantine/core';
import { IconChecks } from '@tabler/icons-react';
import { useQuery } from '@tanstack/react-query';
import { t } from 'i18next';
import { Link } from 'react-router';
import { listMyAssignments } from '#contract/assignments.ts';
import type { OutputOf } from '#contract/endpoint.ts';
import { paths } from '#rules/paths.ts';
import { CardCover } from '#web/entities/card/CardCover.tsx';
import { typeAndDuration } from '#web/entities/card/CardTile.tsx';
import { PersonLine } from '#web/entities/person/Person.tsx';
import { useDates } from '#web/lib/format.ts';
import { queryOf } from '#web/lib/queries.ts';
import { useList } from '#web/lib/use-list.ts';
import { List } from '#web/ui/List.tsx';
import { Section } from '#web/ui/Page.tsx';
import { Empty, Loaded } from '#web/ui/states.tsx';
import { Due } from './Due.tsx';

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
      {(items) => <Rows items={items} />}
    </List>
  );
}

/** The few that are due soonest. */
export function UpNext() {
  const query = useQuery(queryOf(listMyAssignments, { pageSize: 4 }));
  return (
    <Section
      title={t('assignments.upNext')}
      more={{ to: paths.myLearning, label: t('assignments.allMyLearning') }}
    >
      <Loaded query={query}>
        {({ items }) =>
          items.length > 0 ? <Rows items={items} /> : <Empty {...nothingAssigned()} />
        }
      </Loaded>
    </Section>
  );
}

function Rows({ items }: Pick<OutputOf<typeof listMyAssignments>, 'items'>) {
  return (
    <Card padding={0} className="divided">
      {items.map(({ id, card, state, due, progress, reasons }, index) => {
        const isStarted = progress.state === 'in_progress';
        return (
          <Group key={id} component="article" p="md" justify="space-between">
            <Group wrap="nowrap" flex="1 1 18rem" miw={0}>
              <CardCover card={card} size="small" />
              <Box miw={0}>
                <Text fw={650} dir="auto">
                  {card.title}
                </Text>
                <Text size="sm" c="dimmed">
                  {t('assignments.typeAndAssigner', {
                    type: typeAndDuration(card),
                    name: reasons[0]?.assignedBy.name ?? '',
                  })}
                </Text>
              </Box>
            </Group>
            <Group justify="space-between" flex={{ base: '1 1 100%', md: 'none' }}>
              <Due due={due} isOverdue={state === 'overdue'} />
              <Button
                component={Link}
                to={paths.card(card)}
                miw={100}
                variant={index === 0 ? 'filled' : 'default'}
                aria-label={t(isStarted ? 'learning.continueTitle' : 'learning.startTitle', {
                  title: card.title,
                })}
              >
                {t(isStarted ? 'learning.continue' : 'learning.start')}
              </Button>
            </Group>
          </Group>
        );
      })}
    </Card>
  );
}

/** Why the reader has this card, if it is assigned to them. */
export function AssignmentNotice({ cardId }: { cardId: number }) {
  const { date } = useDates();
  const assignment = useQuery(queryOf(listMyAssignments, { cardId })).data?.items[0];
  if (!assignment) return null;
  return (
    <Card>
      <Section title={t('assignments.assignedToYou')}>
        <Due due={assignment.due} isOverdue={assignment.state === 'overdue'} />
        {assignment.reasons.map(({ id, assignedBy, assignedAt, message }) => (
          <Stack key={id} gap={6}>
            <PersonLine
              name={assignedBy.name}
              detail={t('assignments.assignedOn', { date: date(assignedAt) })}
            />
            {message && (
              <Text size="sm" dir="auto" style={{ whiteSpace: 'pre-line' }}>
                {message}
              </Text>
            )}
          </Stack>
        ))}
      </Section>
    </Card>
  );
}
