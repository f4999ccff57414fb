import { Button } from '@mantine/core';
import { IconBookmark, IconBookmarkOff } from '@tabler/icons-react';
import { useTranslation } from 'react-i18next';
import { listCardBookmarks, setCardBookmark } from '#contract/social.ts';
import { BrowseLibrary } from '#web/entities/card/BrowseLibrary.tsx';
import { CardGrid } from '#web/entities/card/CardTile.tsx';
import { confirmDone, useAction } from '#web/lib/queries.ts';
import { useList } from '#web/lib/use-list.ts';
import { List } from '#web/ui/List.tsx';

/** The reader's own. */
export function Bookmarks() {
  const { t } = useTranslation();
  const list = useList(listCardBookmarks, { pageSize: 12 });
  const remove = useAction(setCardBookmark, () => confirmDone(t('cardBookmarks.removed')));

  return (
    <List
      list={list}
      search={t('cardBookmarks.search')}
      empty={{
        icon: IconBookmark,
        title: t('cardBookmarks.empty'),
        text: t('cardBookmarks.emptyText'),
        action: <BrowseLibrary />,
      }}
    >
      {(cards) => (
        <CardGrid
          cards={cards}
          footer={({ id, title }) => (
            <Button
              variant="default"
              size="xs"
              leftSection={<IconBookmarkOff size={14} aria-hidden />}
              aria-label={t('cardBookmarks.removeTitle', { title })}
              onClick={() => remove.mutate({ id, isBookmarked: false })}
            >
              {t('cardBookmarks.remove')}
            </Button>
          )}
        />
      )}
    </List>
  );
}
