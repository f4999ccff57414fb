import { Box, Button, Card, Group, Text } from '@mantine/core';
import { t } from 'i18next';
import { Link } from 'react-router';
import { listMyAssignments } from '#contract/assignments.ts';
import type { OutputOf } from '#contract/endpoint.ts';
import { paths } from '#rules/paths.ts';
import { Due } from '#web/entities/assignment/Due.tsx';
import { PriorityBadge } from '#web/entities/assignment/PriorityBadge.tsx';
import { CardCover } from '#web/entities/card/CardCover.tsx';
import { typeAndDuration } from '#web/entities/card/wording.ts';

export function AssignmentRows({ items }: Pick<OutputOf<typeof listMyAssignments>, 'items'>) {
  return (
    <Card padding={0} className="divided">
      {items.map(({ id, card, state, due, priority, progress, reasons }, index) => {
        const isStarted = progress.state === 'in_progress';
        return (
          <Group key={id} component="article" p="md" justify="space-between">
            <Group wrap="nowrap" flex="1 1 18rem" miw={0}>
              <CardCover card={card} size="small" />
              <Box miw={0}>
                <Group gap="xs" style={{ rowGap: 2 }}>
                  <Text fw={650} dir="auto">
                    {card.title}
                  </Text>
                  <PriorityBadge priority={priority} />
                </Group>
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
