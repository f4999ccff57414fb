import { IconChecks } from '@tabler/icons-react';
import { useTranslation } from 'react-i18next';
import { listReleases } from '#contract/applications.ts';
import { releaseStatuses } from '#rules/applications.ts';
import { paths } from '#rules/paths.ts';
import { useList } from '#web/lib/use-list.ts';
import { List } from '#web/ui/List.tsx';
import { Page } from '#web/ui/Page.tsx';
import { Releases } from './Releases.tsx';

export default function ReleasesPage() {
  const { t } = useTranslation();
  const list = useList(listReleases, {});
  const options = (['all', ...releaseStatuses] as const).map(
    (status) => [status, t(`releases.statuses.${status}`)] as const,
  );
  return (
    <Page
      title={t('releases.title')}
      description={t('releases.text')}
      back={{ to: paths.approvals, label: t('nav.approvals') }}
    >
      <List
        list={list}
        search={t('releases.search')}
        choices={[{ name: 'status', label: t('applications.status'), options }]}
        empty={{ icon: IconChecks, title: t('releases.none') }}
      >
        {(items) => <Releases items={items} />}
      </List>
    </Page>
  );
}
