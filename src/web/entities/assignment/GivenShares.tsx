import { Anchor, Box, Button, Card, Group, Text } from '@mantine/core';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import type { OutputOf } from '#contract/endpoint.ts';
import { unshareCard, withdrawShare, type listGivenShares } from '#contract/sharing.ts';
import { paths } from '#rules/paths.ts';
import { PersonLine } from '#web/entities/person/Person.tsx';
import { useDates } from '#web/lib/format.ts';
import { confirmDone, useAction } from '#web/lib/queries.ts';

interface Props extends Pick<OutputOf<typeof listGivenShares>, 'items'> {
  namesCards?: boolean;
}

/** What the reader has shared, each with a way to take it back. */
export function GivenShares({ items, namesCards }: Props) {
  const { t } = useTranslation();
  const { date } = useDates();
  const done = () => confirmDone(t('assigning.share.withdrawn'));
  const fromPerson = useAction(withdrawShare, done);
  const fromGroup = useAction(unshareCard, done);
  return (
    <Card padding={0} className="divided">
      {items.map(({ card, to, sharedAt }) => (
        <Group key={`${card.id} ${to.kind} ${to.id}`} px="md" py="sm" gap="xs">
          <Box flex="1 1 10rem" miw={0}>
            <PersonLine
              name={to.name}
              detail={t(`assigning.share.sharedOn.${to.kind}`, { date: date(sharedAt) })}
            />
          </Box>
          {namesCards && (
            <Text flex="1 1 12rem">
              <Anchor component={Link} to={paths.card(card)} size="sm" dir="auto">
                {card.title}
              </Anchor>
            </Text>
          )}
          <Button
            variant="subtle"
            color="gray"
            size="compact-sm"
            aria-label={t('assigning.withdrawFrom', { name: to.name, title: card.title })}
            disabled={fromPerson.isPending || fromGroup.isPending}
            onClick={() =>
              to.kind === 'person'
                ? fromPerson.mutate({ cardId: card.id, personId: to.id })
                : fromGroup.mutate({ cardId: card.id, groupId: to.id })
            }
          >
            {t('assignments.withdraw')}
          </Button>
        </Group>
      ))}
    </Card>
  );
}
