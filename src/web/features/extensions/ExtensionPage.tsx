import { IconPuzzle } from '@tabler/icons-react';
import { useTranslation } from 'react-i18next';
import { useParams } from 'react-router';
import { Page } from '#web/ui/Page.tsx';
import { Empty, Loading } from '#web/ui/states.tsx';
import { Failure } from './Failure.tsx';
import { Remote, useMetadata } from './Remote.tsx';

export default function ExtensionPage() {
  const { t } = useTranslation();
  const { name = '', tenant } = useParams();
  const { data, error } = useMetadata(name, tenant);
  if (!data)
    return error ? (
      <Page title={t('shell.notAvailable')} isNarrow>
        <Failure error={error} />
      </Page>
    ) : (
      <Loading withHeading />
    );

  return (
    <Page title={data.title}>
      {data.pageModule ? (
        <Remote
          key={data.version}
          source={data.manifestUrl}
          exposed={data.pageModule}
          tenant={data.tenant}
          settings={data.settings}
        />
      ) : (
        <Empty icon={IconPuzzle} title={t('extensions.noPage')} />
      )}
    </Page>
  );
}
