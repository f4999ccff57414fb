import { ActionIcon, Group, Text } from '@mantine/core';
import { IconX } from '@tabler/icons-react';
import { useTranslation } from 'react-i18next';
import { setDismissed, type FeedItem } from '#contract/feed.ts';
import { CardGrid } from '#web/entities/card/CardTile.tsx';
import { call } from '#web/lib/api.ts';
import { useAction } from '#web/lib/queries.ts';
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
