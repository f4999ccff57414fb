import { IconBuildingStore } from '@tabler/icons-react';
import { useTranslation } from 'react-i18next';
import { useParams } from 'react-router';
import { listCards } from '#contract/learning.ts';
import { paths } from '#rules/paths.ts';
import { CardGrid } from '#web/entities/card/CardTile.tsx';
import { useList } from '#web/lib/use-list.ts';
import { List } from '#web/ui/List.tsx';
import { Page } from '#web/ui/Page.tsx';

export default function ProviderPage() {
  const { t } = useTranslation();
  const { provider = '' } = useParams();
  const list = useList(listCards, { provider, pageSize: 12 });
  return (
    <Page
      title={provider}
      description={t('discover.providerText')}
      back={{ to: paths.discover, label: t('nav.discover') }}
    >
      <List
        list={list}
        search={t('feed.search')}
        empty={{ icon: IconBuildingStore, title: t('discover.providerEmpty') }}
      >
        {(cards) => <CardGrid cards={cards} />}
      </List>
    </Page>
  );
}
