import { useQuery } from '@tanstack/react-query';
import { type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useLocation } from 'react-router';
import { listMyAssignments } from '#contract/assignments.ts';
import { getFeedNews } from '#contract/feed.ts';
import { paths } from '#rules/paths.ts';
import { queryOf } from '#web/lib/queries.ts';
import { useCanUse } from '#web/lib/session.ts';
import { LinkTabs } from '#web/ui/LinkTabs.tsx';
import { Page } from '#web/ui/Page.tsx';

const tabs = [
  'recommended',
  'todays-learning-search',
  'featured',
  'team-learning',
  'following',
  'recommendations',
  'my-assignments',
] as const;

export function FeedTabs() {
  const { t } = useTranslation();
  const canUse = useCanUse();
  const { pathname } = useLocation();
  const enabled = canUse(getFeedNews);
  const news = useQuery({ ...queryOf(getFeedNews, {}), enabled }).data?.items;
  if (!enabled) return null;
  const shown = tabs
    .filter((name) => name !== 'my-assignments' || canUse(listMyAssignments))
    .map((name) => {
      const isNewToday = name === 'todays-learning-search' && pathname.endsWith(`new-${name}`);
      return {
        to: isNewToday ? pathname : paths.feed(name),
        label: t(`feed.tabs.${name}`),
        count: news?.find(({ place }) => place === name)?.count,
      };
    });
  return (
    <LinkTabs
      scrolls
      label={t('feed.label')}
      tabs={[{ to: '/', label: t('feed.tabs.overview') }, ...shown]}
    />
  );
}

/** The frame of the pages under `/feed`. */
export function FeedFrame(props: { title: string; description: string; children: ReactNode }) {
  return (
    <Page title={props.title} description={props.description}>
      <FeedTabs />
      {props.children}
    </Page>
  );
}
