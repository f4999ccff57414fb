import { IconAward } from '@tabler/icons-react';
import { useTranslation } from 'react-i18next';
import { listTeamCertificates } from '#contract/dashboard.ts';
import { depthChoice } from '#web/entities/team/parts.tsx';
import { TeamPage } from '#web/entities/team/TeamPage.tsx';
import { useList } from '#web/lib/use-list.ts';
import { List, type Choice } from '#web/ui/List.tsx';
import { CertificateRows } from './CertificateRows.tsx';

export default function CertificatesPage() {
  const { t } = useTranslation();
  const list = useList(listTeamCertificates, {});
  const { when, q } = listTeamCertificates.input.parse(list.values);
  const moment: Choice = {
    name: 'when',
    label: t('list.show'),
    options: [
      ['expiring', t('certificates.states.expiring')],
      ['expired', t('certificates.states.expired')],
      ['any', t('list.anyStatus')],
    ],
  };

  return (
    <TeamPage name={t('nav.certificates')}>
      <List
        list={{ ...list, chosenNames: q ? ['q'] : [] }}
        search={t('dashboard.search')}
        choices={[moment, depthChoice()]}
        keepsChoices
        empty={{
          icon: IconAward,
          title: t(`dashboard.none.${when === 'any' ? 'certificates' : when}`),
        }}
      >
        {(items) => <CertificateRows items={items} />}
      </List>
    </TeamPage>
  );
}
