import { IconCertificate } from '@tabler/icons-react';
import { useTranslation } from 'react-i18next';
import { listCredentialReviews } from '#contract/passports.ts';
import { paths } from '#rules/paths.ts';
import { useList } from '#web/lib/use-list.ts';
import { List } from '#web/ui/List.tsx';
import { Page } from '#web/ui/Page.tsx';
import { CredentialReviews } from './CredentialReviews.tsx';

export default function CredentialsPage() {
  const { t } = useTranslation();
  const list = useList(listCredentialReviews, { show: 'all' });
  const options = (['all', 'waiting', 'expiring'] as const).map(
    (one) => [one, t(`passport.reviews.show.${one}`)] as const,
  );
  return (
    <Page
      title={t('passport.reviews.title')}
      description={t('passport.reviews.text')}
      back={{ to: paths.approvals, label: t('nav.approvals') }}
    >
      <List
        list={list}
        search={t('passport.reviews.search')}
        choices={[{ name: 'show', label: t('approvals.state'), options }]}
        empty={{ icon: IconCertificate, title: t('passport.reviews.none') }}
      >
        {(items) => <CredentialReviews items={items} />}
      </List>
    </Page>
  );
}
