import { useQuery } from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';
import { getHome } from '#contract/home-pages.ts';
import { FeedTabs } from '#web/entities/feed/FeedFrame.tsx';
import { queryOf } from '#web/lib/queries.ts';
import { useSignedIn } from '#web/lib/session.ts';
import { Page } from '#web/ui/Page.tsx';
import { Loaded } from '#web/ui/states.tsx';
import { EmptyLibrary } from './EmptyLibrary.tsx';
import { HomeWidgets } from './HomeWidgets.tsx';

export default function HomePage() {
  const { t } = useTranslation();
  const { user } = useSignedIn();
  const query = useQuery(queryOf(getHome, {}));
  return (
    <Page
      title={t('home.greeting', { name: user.firstName || user.name })}
      tabTitle={t('nav.home')}
      description={t('home.text')}
    >
      <FeedTabs />
      <EmptyLibrary />
      <Loaded query={query}>{(arrangement) => <HomeWidgets {...arrangement} />}</Loaded>
    </Page>
  );
}
