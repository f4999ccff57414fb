import { CloseButton, Group as Row, Text } from '@mantine/core';
import { IconShare } from '@tabler/icons-react';
import { useTranslation } from 'react-i18next';
import type { Group } from '#contract/groups.ts';
import { listSharedCards, unshareCard } from '#contract/sharing.ts';
import { BrowseLibrary } from '#web/entities/card/BrowseLibrary.tsx';
import { CardGrid } from '#web/entities/card/CardTile.tsx';
import { useDates } from '#web/lib/format.ts';
import { confirmDone, useAction } from '#web/lib/queries.ts';
import { useList } from '#web/lib/use-list.ts';
import { List } from '#web/ui/List.tsx';

export function SharedContent({ group }: { group: Group }) {
  const { t } = useTranslation();
  const { date } = useDates();
  const list = useList(listSharedCards, { id: group.id });
  const unshare = useAction(unshareCard, () => confirmDone(t('sharing.removed')));
  const mayShare = group.actions.includes('share');

  return (
    <List
      list={list}
      search={t('sharing.search')}
      empty={{
        icon: IconShare,
        title: t('sharing.empty'),
        text: t(mayShare ? 'sharing.howTo' : 'sharing.emptyText'),
        action: mayShare && <BrowseLibrary />,
      }}
    >
      {(cards) => (
        <CardGrid
          cards={cards}
          footer={({ id, title, sharedBy, sharedAt, message, actions }) => (
            <Row
              className="footnote"
              wrap="nowrap"
              gap="xs"
              justify="space-between"
              align="flex-start"
            >
              <div style={{ minWidth: 0 }}>
                <Text size="xs" c="dimmed">
                  {t('sharing.by', { name: sharedBy.name, date: date(sharedAt) })}
                </Text>
                <Text size="sm" dir="auto">
                  {message}
                </Text>
              </div>
              {actions.includes('unshare') && (
                <CloseButton
                  pos="relative"
                  aria-label={t('common.remove', { name: title })}
                  onClick={() => unshare.mutate({ cardId: id, groupId: group.id })}
                />
              )}
            </Row>
          )}
        />
      )}
    </List>
  );
}
