import { Alert } from '@mantine/core';
import { useDebouncedValue } from '@mantine/hooks';
import { keepPreviousData, useInfiniteQuery, useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { searchStockPhotos } from '#contract/media-library.ts';
import { listDefaultImages, type Picture } from '#contract/media.ts';
import { pictureRules, refusalOfCover } from '#rules/media.ts';
import { call } from '#web/lib/api.ts';
import { queryOf } from '#web/lib/queries.ts';
import { Choice, Choices } from './Choices.tsx';
import { LibraryChoices } from './LibraryChoices.tsx';
import { PictureCredit } from './PictureView.tsx';
import { Thumbnail } from './Thumbnail.tsx';
import { showRefusal, useUploadRules } from './use-upload.ts';

export interface Chosen {
  picture: Picture;
  /** For a stock photo. */
  downloadPath?: string;
}

interface Props {
  chosen: Picture | undefined;
  onChoose: (chosen: Chosen) => void;
}

export function StockChoices({ chosen, onChoose }: Props) {
  const { t } = useTranslation();
  const hasKey = useUploadRules()?.hasStockKey ?? false;
  const [search, setSearch] = useState('');
  const [q] = useDebouncedValue(search.trim(), pictureRules.searchDelayMs);
  const query = useInfiniteQuery({
    queryKey: [searchStockPhotos.name, q],
    queryFn: ({ pageParam: page }) => call(searchStockPhotos, { q, page }),
    initialPageParam: 1,
    getNextPageParam: ({ hasMore }, _, page) => (hasMore ? page + 1 : undefined),
    placeholderData: keepPreviousData,
    enabled: hasKey,
    // Unsplash allows few calls.
    staleTime: 'static',
    retry: false,
  });
  if (!hasKey)
    return (
      <Alert color="gray" title={t('media.noStockKey')}>
        {t('media.noStockKeyText')}
      </Alert>
    );

  return (
    <Choices label={t('media.searchStock')} search={search} onSearch={setSearch} query={query}>
      {(item, index) => (
        // One photo can be on two pages.
        <Choice
          key={`${index} ${item.picture.url}`}
          label={item.picture.alt || t('media.photoNumber', { number: index + 1 })}
          caption={<PictureCredit picture={item.picture} />}
          isChosen={chosen?.url === item.picture.url}
          onChoose={() => onChoose(item)}
        >
          <Thumbnail picture={item.picture} />
        </Choice>
      )}
    </Choices>
  );
}

const dayMs = 24 * 60 * 60 * 1000;

/** The media hub's images, and then those that come with Trellis. */
export function HubChoices({ chosen, isCover, onChoose }: Props & { isCover: boolean }) {
  const { t } = useTranslation();
  const defaults = useQuery({ ...queryOf(listDefaultImages, {}), staleTime: dayMs, gcTime: dayMs });
  return (
    <LibraryChoices
      kinds={['image']}
      chosenId={chosen?.fileId ?? null}
      onChoose={({ picture, width, height }) => {
        const refusal = isCover && refusalOfCover({ width: width ?? 0, height: height ?? 0 });
        if (refusal) showRefusal(refusal);
        else if (picture) onChoose({ picture });
      }}
      after={defaults.data?.image_links.map((url, index) => {
        const picture: Picture = {
          source: 'library',
          fileId: null,
          url,
          alt: '',
          blurHash: null,
          credit: null,
        };
        return (
          <Choice
            key={url}
            label={t('media.defaultImage', { number: index + 1 })}
            isChosen={chosen?.url === url}
            onChoose={() => onChoose({ picture })}
          >
            <Thumbnail picture={picture} />
          </Choice>
        );
      })}
    />
  );
}
