import { Button } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';
import { useSearchParams } from 'react-router';
import { getOpenApi } from '#contract/installation.ts';
import { queryOf } from '#web/lib/queries.ts';
import { LinkTabs } from '#web/ui/LinkTabs.tsx';
import { Page } from '#web/ui/Page.tsx';
import { Loaded } from '#web/ui/states.tsx';
import { Guide } from './Guide.tsx';
import { OperationList } from './OperationList.tsx';
import { OperationPage } from './OperationPage.tsx';
import { readOperations } from './operations.ts';

export default function ApiDocsPage() {
  const { t } = useTranslation();
  const [params] = useSearchParams();
  const operationId = params.get('operation');
  const view = params.get('view') === 'reference' || operationId ? 'reference' : 'guide';
  const query = useQuery({
    ...queryOf(getOpenApi, {}),
    select: readOperations,
    staleTime: Infinity,
    enabled: view === 'reference',
  });

  const operation = query.data?.find((one) => one.operationId === operationId);
  if (operation) return <OperationPage key={operationId} operation={operation} />;

  return (
    <Page
      title={t('nav.apiDocs')}
      description={t('apiDocs.text')}
      actions={
        <Button component="a" variant="default" href={getOpenApi.path} download="openapi.json">
          {t('apiDocs.download')}
        </Button>
      }
    >
      <LinkTabs
        label={t('nav.apiDocs')}
        current={`?view=${view}`}
        tabs={(['guide', 'reference'] as const).map((name) => ({
          to: `?view=${name}`,
          label: t(`apiDocs.${name}`),
        }))}
      />
      {view === 'guide' ? (
        <Guide />
      ) : (
        <Loaded query={query}>{(operations) => <OperationList operations={operations} />}</Loaded>
      )}
    </Page>
  );
}
