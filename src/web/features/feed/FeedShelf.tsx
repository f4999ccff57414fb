import { useQuery } from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';
import { listFeed } from '#contract/feed.ts';
import type { feedWidgets } from '#rules/feed.ts';
import { paths } from '#rules/paths.ts';
import { queryOf } from '#web/lib/queries.ts';
import { Section } from '#web/ui/Page.tsx';
import { Loaded } from '#web/ui/states.tsx';
import { FeedGrid } from './FeedGrid.tsx';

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
