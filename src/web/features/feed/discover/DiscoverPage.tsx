import { Button } from '@mantine/core';
import { IconCompass } from '@tabler/icons-react';
import { useQuery } from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { listChannels, type ChannelSummary } from '#contract/channels.ts';
import { getCarousels, getDiscover, getLibraryIndex, type ShownCarousel } from '#contract/feed.ts';
import { cardTypes } from '#rules/cards.ts';
import { feedLimits } from '#rules/feed.ts';
import { paths } from '#rules/paths.ts';
import { CardGrid } from '#web/entities/card/CardTile.tsx';
import { ChannelGrid } from '#web/entities/channel/ChannelGrid.tsx';
import { useVisit } from '#web/entities/feed/use-visit.ts';
import { queryOf } from '#web/lib/queries.ts';
import { useCanUse } from '#web/lib/session.ts';
import { Page } from '#web/ui/Page.tsx';
import { Empty, Loaded } from '#web/ui/states.tsx';
import { Carousel } from './Carousel.tsx';
import { providerShelves, Shelves } from './Shelves.tsx';

export default function DiscoverPage() {
  const { t } = useTranslation();
  const canUse = useCanUse();
  const query = useQuery(queryOf(getDiscover, {}));
  const channels = useQuery({
    ...queryOf(listChannels, { filter: 'all', pageSize: feedLimits.cardsInCarousel }),
    enabled: query.data?.items.some(({ kind }) => kind === 'channels') ?? false,
  }).data;
  useVisit('discover');
  return (
    <Page
      title={t('nav.discover')}
      description={t('discover.text')}
      actions={
        <>
          {canUse(getCarousels) && (
            <Button component={Link} to={paths.carousels} variant="default">
              {t('discover.arrange')}
            </Button>
          )}
          {canUse(getLibraryIndex) && (
            <Button component={Link} to={paths.libraryIndex} variant="default">
              {t('discover.index.title')}
            </Button>
          )}
        </>
      }
    >
      <Loaded query={query}>
        {({ items }) =>
          items.every(({ kind }) => kind === 'channels' && channels?.total === 0) ? (
            <Empty icon={IconCompass} title={t('feed.empty')} text={t('discover.emptyText')} />
          ) : (
            items.map((carousel, index) => (
              <Row key={index} {...carousel} channels={channels?.items} />
            ))
          )
        }
      </Loaded>
    </Page>
  );
}

const fullLists: Partial<Record<ShownCarousel['kind'], string>> = {
  featured: paths.feed('featured'),
  popular: paths.feed('popular'),
  newest: paths.library,
};

function Row({
  kind,
  title,
  subject,
  cards,
  providers,
  channels = [],
}: ShownCarousel & { channels?: ChannelSummary[] }) {
  const { t } = useTranslation();
  const type = kind === 'cardType' && cardTypes.find((one) => one === subject?.name);
  const usual = type ? t(`content.types.${type}`) : (subject?.name ?? t(`carousels.kinds.${kind}`));
  if (kind === 'channels')
    return (
      channels.length > 0 && (
        <Carousel title={title || usual} to={paths.channels()}>
          <ChannelGrid channels={channels} />
        </Carousel>
      )
    );
  return (
    <Carousel title={title || usual} to={subject?.path ?? fullLists[kind]}>
      {kind === 'providers' ? (
        <Shelves shelves={providerShelves(providers)} />
      ) : (
        <CardGrid cards={cards} />
      )}
    </Carousel>
  );
}
