import { Anchor, Box, Card, Group, SegmentedControl, Stack, Text } from '@mantine/core';
import { IconShare } from '@tabler/icons-react';
import { useTranslation } from 'react-i18next';
import { Link, useSearchParams } from 'react-router';
import { listGivenShares, listReceivedShares } from '#contract/sharing.ts';
import { paths } from '#rules/paths.ts';
import { GivenShares } from '#web/entities/assignment/GivenShares.tsx';
import { CardCover } from '#web/entities/card/CardCover.tsx';
import { useDates } from '#web/lib/format.ts';
import { useList } from '#web/lib/use-list.ts';
import { List } from '#web/ui/List.tsx';

export function MyShares() {
  const { t } = useTranslation();
  const [params, setParams] = useSearchParams();
  const side = params.get('side') === 'given' ? 'given' : 'received';
  return (
    <Stack>
      <SegmentedControl
        aria-label={t('list.show')}
        style={{ alignSelf: 'flex-start' }}
        data={(['received', 'given'] as const).map((value) => ({
          value,
          label: t(`assigning.share.sides.${value}`),
        }))}
        value={side}
        onChange={(next) => setParams({ side: next })}
      />
      {side === 'given' ? <Given /> : <Received />}
    </Stack>
  );
}

function Given() {
  const { t } = useTranslation();
  return (
    <List
      list={useList(listGivenShares, {})}
      search={t('sharing.search')}
      empty={{ icon: IconShare, title: t('sharing.empty'), text: t('sharing.howTo') }}
    >
      {(items) => <GivenShares items={items} namesCards />}
    </List>
  );
}

function Received() {
  const { t } = useTranslation();
  const { date } = useDates();
  return (
    <List
      list={useList(listReceivedShares, {})}
      search={t('sharing.search')}
      empty={{ icon: IconShare, title: t('sharing.empty'), text: t('assigning.share.emptyText') }}
    >
      {(items) => (
        <Card padding={0} className="divided">
          {items.map(({ card, sharedBy, sharedAt, message, group }) => (
            <Group key={card.id} component="article" p="md" wrap="nowrap" pos="relative">
              <CardCover card={card} size="small" />
              <Box miw={0}>
                <Anchor
                  component={Link}
                  to={paths.card(card)}
                  className="stretched"
                  fw={650}
                  dir="auto"
                >
                  {card.title}
                </Anchor>
                <Text size="sm" c="dimmed">
                  {t(group ? 'assigning.share.byInGroup' : 'sharing.by', {
                    name: sharedBy.name,
                    date: date(sharedAt),
                    group,
                  })}
                </Text>
                <Text size="sm" dir="auto">
                  {message}
                </Text>
              </Box>
            </Group>
          ))}
        </Card>
      )}
    </List>
  );
}
