import { useDebouncedValue } from '@mantine/hooks';
import { keepPreviousData, useInfiniteQuery } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { listLibraryFiles, type LibraryFile } from '#contract/media-library.ts';
import type { FileKind } from '#contract/media.ts';
import { call } from '#web/lib/api.ts';
import { Choice, Choices } from './Choices.tsx';
import { Thumbnail } from './Thumbnail.tsx';

interface Props {
  kinds?: FileKind[];
  chosenId?: number | null;
  /** Further choices, shown while nothing is searched for. */
  after?: ReactNode;
  onChoose: (item: LibraryFile) => void;
}

const pageSize = 24;

export function LibraryChoices({ kinds, chosenId, after, onChoose }: Props) {
  const { t } = useTranslation();
  const [search, setSearch] = useState('');
  const [q] = useDebouncedValue(search, 250);
  const input = { q, kinds: kinds?.join(), pageSize };
  const query = useInfiniteQuery({
    queryKey: [listLibraryFiles.name, 'pages', input],
    async queryFn({ pageParam: page }) {
      const { items, total } = await call(listLibraryFiles, { ...input, page });
      return { total, items: items.filter(({ file }) => file.availability !== 'blocked') };
    },
    initialPageParam: 1,
    getNextPageParam: ({ total }, _, page) => (page * pageSize < total ? page + 1 : undefined),
    placeholderData: keepPreviousData,
  });

  return (
    <Choices
      label={t('media.hub.search')}
      search={search}
      onSearch={setSearch}
      query={query}
      emptyText={t('media.hub.nothingFits')}
      after={q === '' && after}
    >
      {(item) => (
        <Choice
          key={item.file.id}
          label={item.title}
          isChosen={chosenId === undefined ? undefined : chosenId === item.file.id}
          onChoose={() => onChoose(item)}
        >
          <Thumbnail {...item} />
        </Choice>
      )}
    </Choices>
  );
}
