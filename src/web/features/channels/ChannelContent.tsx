import { Button, CloseButton, Group, Stack, Text, Textarea } from '@mantine/core';
import { IconBroadcast } from '@tabler/icons-react';
import { useQuery } from '@tanstack/react-query';
import { t } from 'i18next';
import { useState } from 'react';
import { Link } from 'react-router';
import {
  listChannelCards,
  removeChannelCard,
  type ChannelCard,
} from '#contract/channel-content.ts';
import type { ChannelSection, ChannelTab } from '#contract/channel-layout.ts';
import type { Channel } from '#contract/channels.ts';
import { cardTypes } from '#rules/cards.ts';
import { paths } from '#rules/paths.ts';
import { CardGrid } from '#web/entities/card/CardTile.tsx';
import { useDates } from '#web/lib/format.ts';
import { confirmDone, queryOf } from '#web/lib/queries.ts';
import { useSignedIn } from '#web/lib/session.ts';
import { useApiForm } from '#web/lib/use-api-form.ts';
import { useList } from '#web/lib/use-list.ts';
import { FormDialog } from '#web/ui/FormDialog.tsx';
import { List } from '#web/ui/List.tsx';
import { Section } from '#web/ui/Page.tsx';
import { Empty, Loaded, NothingYet } from '#web/ui/states.tsx';
import { sectionTitle } from './wording.ts';

const shownAtFirst = { tile: 6, bigcard: 2, listview: 5 };

function emptyState(channel: Channel) {
  const manages = channel.actions.includes('manage');
  return {
    icon: IconBroadcast,
    title: t('channels.noContent'),
    text: t(manages ? 'channels.noContentCurator' : 'channels.noContentText'),
    action: manages && (
      <Button component={Link} to={paths.channel(channel, 'edit/tuning')} variant="light">
        {t('channels.setUpRules')}
      </Button>
    ),
  };
}

export function TabSections({ channel, tab }: { channel: Channel; tab: ChannelTab }) {
  if (channel.cardsCount === 0) return <Empty {...emptyState(channel)} />;
  return (
    <Stack gap="xl">
      {tab.sections.map((section) => (
        <Preview key={section.id} channel={channel} tabKey={tab.key} section={section} />
      ))}
    </Stack>
  );
}

interface SectionProps {
  channel: Channel;
  section: ChannelSection;
}

function Preview({ channel, tabKey, section }: SectionProps & { tabKey: string }) {
  const pageSize = shownAtFirst[section.view];
  const query = useQuery(
    queryOf(listChannelCards, { id: channel.id, sectionId: section.id, pageSize }),
  );
  const count = query.data?.total ?? 0;
  const more = {
    to: paths.channel(channel, `${tabKey}/${section.id}`),
    label: t('channels.seeAll', { count }),
  };
  return (
    <Section title={sectionTitle(section)} more={count > pageSize ? more : undefined}>
      <Loaded query={query}>
        {({ items }) =>
          items.length > 0 ? (
            <CardGrid cards={items} view={section.view} />
          ) : (
            <NothingYet text={t('channels.emptySection')} />
          )
        }
      </Loaded>
    </Section>
  );
}

export function WholeSection({ channel, section }: SectionProps) {
  const list = useList(listChannelCards, { id: channel.id, sectionId: section.id });
  return (
    <Section title={sectionTitle(section)}>
      <List
        list={list}
        search={t('channels.searchSection')}
        empty={{ icon: IconBroadcast, title: t('channels.emptySection') }}
      >
        {(cards) => <CardGrid cards={cards} view={section.view} />}
      </List>
    </Section>
  );
}

export function AllContent({ channel }: { channel: Channel }) {
  const { date } = useDates();
  const list = useList(listChannelCards, { id: channel.id });
  const [removing, setRemoving] = useState<ChannelCard>();

  const footer = (card: ChannelCard) => (
    <Group wrap="nowrap" gap="xs" justify="space-between" mih={38} className="footnote">
      <Text size="xs" c="dimmed">
        {card.addedBy
          ? t('channels.addedBy', { name: card.addedBy.name, date: date(card.postedAt) })
          : t('channels.addedByRule', { date: date(card.postedAt) })}
      </Text>
      {card.actions.includes('remove') && (
        <CloseButton
          pos="relative"
          aria-label={t('common.remove', { name: card.title })}
          onClick={() => setRemoving(card)}
        />
      )}
    </Group>
  );

  return (
    <>
      <List
        list={list}
        search={t('channels.searchContent')}
        choices={[
          {
            name: 'cardType',
            label: t('channels.type'),
            options: [
              ['', t('channels.anyType')],
              ...cardTypes.map((type) => [type, t(`content.types.${type}`)] as const),
            ],
          },
          {
            name: 'sort',
            label: t('list.sort'),
            options: [
              ['latest', t('channels.sorts.latest')],
              ['popular', t('channels.sources.popular')],
              ['title', t('list.byName')],
            ],
          },
        ]}
        empty={emptyState(channel)}
      >
        {(cards) => <CardGrid cards={cards} footer={footer} />}
      </List>
      {removing && (
        <RemoveDialog id={channel.id} card={removing} onClose={() => setRemoving(undefined)} />
      )}
    </>
  );
}

function RemoveDialog(props: { id: number; card: ChannelCard; onClose: () => void }) {
  const { id, card, onClose } = props;
  const { user } = useSignedIn();
  const form = useApiForm(removeChannelCard, {
    initialValues: { reason: '' },
    toInput: (values) => ({ ...values, id, cardId: card.id }),
    onSuccess() {
      confirmDone(t('channels.remove.done'));
      onClose();
    },
  });
  return (
    <FormDialog
      isDestructive
      title={t('channels.remove.title', { title: card.title })}
      form={form}
      submitLabel={t('channels.remove.submit')}
      onClose={onClose}
    >
      <Text size="sm">{t('channels.remove.text')}</Text>
      {card.addedBy && card.addedBy.id !== user.id && (
        <Textarea
          label={t('channels.queue.reason')}
          description={t('channels.remove.reasonText', { name: card.addedBy.name })}
          autosize
          minRows={2}
          dir="auto"
          {...form.fields.getInputProps('reason')}
        />
      )}
    </FormDialog>
  );
}
