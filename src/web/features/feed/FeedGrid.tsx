import { ActionIcon, Group, Text } from '@mantine/core';
import { IconX } from '@tabler/icons-react';
import { useQuery } from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';
import { listFeed, setDismissed, type FeedItem } from '#contract/feed.ts';
import type { feedWidgets } from '#rules/feed.ts';
import { paths } from '#rules/paths.ts';
import { CardGrid } from '#web/entities/card/CardTile.tsx';
import { call } from '#web/lib/api.ts';
import { queryOf, useAction } from '#web/lib/queries.ts';
import { Section } from '#web/ui/Page.tsx';
import { Loaded } from '#web/ui/states.tsx';
import { offerUndo } from '#web/ui/undo.tsx';

export function FeedGrid({ cards, mayDismiss }: { cards: FeedItem[]; mayDismiss: boolean }) {
  const { t } = useTranslation();
  const dismiss = useAction(setDismissed, (_, { cardId }) =>
    offerUndo(t('feed.dismissed'), () => call(setDismissed, { cardId, isDismissed: false })),
  );
  const why = ({ id, title, reason, message }: FeedItem) =>
    reason && (
      <Group gap={4} wrap="nowrap" align="flex-start" justify="space-between" className="footnote">
        <div>
          <Text size="xs" fw={500} lineClamp={3}>
            {t(`feed.reasons.${reason.kind}`, { name: reason.name })}
          </Text>
          {message && (
            <Text size="xs" c="dimmed" lineClamp={3} dir="auto">
              <q>{message}</q>
            </Text>
          )}
        </div>
        {mayDismiss && (
          <ActionIcon
            variant="subtle"
            color="gray"
            size="sm"
            aria-label={t('feed.dismiss', { title })}
            onClick={() => dismiss.mutate({ cardId: id, isDismissed: true })}
          >
            <IconX size={14} aria-hidden />
          </ActionIcon>
        )}
      </Group>
    );
  return <CardGrid cards={cards} footer={why} />;
}

const elsewhere = { 'in-progress': '/learning/in-progress', newest: paths.library };

/** The first few of a list, or nothing when it is empty. */
export function FeedShelf({ name, size }: { name: (typeof feedWidgets)[number]; size: number }) {
  const { t } = useTranslation();
  const query = useQuery(queryOf(listFeed, { name, pageSize: size }));
  const to = name === 'in-progress' || name === 'newest' ? elsewhere[name] : paths.feed(name);
  if (query.data?.total === 0) return null;
  return (
    <Section title={t(`feed.titles.${name}`)} more={{ to, label: t(`feed.more.${name}`) }}>
      <Loaded query={query}>
        {({ items }) => <FeedGrid cards={items} mayDismiss={name === 'recommended'} />}
      </Loaded>
    </Section>
  );
}
