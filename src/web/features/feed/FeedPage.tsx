import { Button, Stack } from '@mantine/core';
import { IconSparkles } from '@tabler/icons-react';
import { useTranslation } from 'react-i18next';
import { Link, Navigate, useParams } from 'react-router';
import { listFeed } from '#contract/feed.ts';
import { feedNames, markedFeeds, type FeedName } from '#rules/feed.ts';
import { paths } from '#rules/paths.ts';
import { BrowseLibrary } from '#web/entities/card/BrowseLibrary.tsx';
import { FeedFrame } from '#web/entities/feed/FeedFrame.tsx';
import { useVisit } from '#web/entities/feed/use-visit.ts';
import { formatDuration } from '#web/lib/format.ts';
import { useHasFeature } from '#web/lib/session.ts';
import { useList } from '#web/lib/use-list.ts';
import { LinkTabs } from '#web/ui/LinkTabs.tsx';
import { List, type Choice } from '#web/ui/List.tsx';
import { FeedGrid } from './FeedGrid.tsx';

const todays = ['todays-learning-search', 'new-todays-learning-search'] as const;

export default function FeedPage() {
  const asked = useParams().name;
  const name = feedNames.find((one) => one === asked);
  return name ? <Feed key={name} name={name} /> : <Navigate to="/" replace />;
}

function Feed({ name }: { name: FeedName }) {
  const { t } = useTranslation();
  const list = useList(listFeed, { name });
  const hasChannels = useHasFeature()('channels');
  useVisit(markedFeeds.find((one) => one === name));
  const time: Choice = {
    name: 'minutes',
    label: t('feed.time'),
    options: [
      ['', t('content.anyLength')],
      ...[10, 20, 30, 60].map(
        (most) => [String(most), t('feed.upTo', { duration: formatDuration(most) })] as const,
      ),
    ],
  };
  return (
    <FeedFrame title={t(`feed.titles.${name}`)} description={t(`feed.about.${name}`)}>
      <Stack>
        {todays.some((one) => one === name) && (
          <LinkTabs
            label={t('feed.titles.todays-learning-search')}
            tabs={todays.map((one) => ({ to: paths.feed(one), label: t(`feed.today.${one}`) }))}
          />
        )}
        <List
          list={list}
          search={t('feed.search')}
          choices={[time]}
          empty={{
            icon: IconSparkles,
            title: t('feed.empty'),
            text: t(`feed.about.${name}`),
            action:
              name === 'following' && hasChannels ? (
                <Button component={Link} to={paths.channels()}>
                  {t('channels.browse')}
                </Button>
              ) : (
                <BrowseLibrary />
              ),
          }}
        >
          {(cards) => <FeedGrid cards={cards} mayDismiss={name === 'recommended'} />}
        </List>
      </Stack>
    </FeedFrame>
  );
}
