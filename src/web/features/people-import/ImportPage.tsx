import { useQuery } from '@tanstack/react-query';
import { useEffect, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useParams } from 'react-router';
import { getPeopleImport, type PeopleImport } from '#contract/people-import.ts';
import { paths } from '#rules/paths.ts';
import { ImportSteps } from '#web/entities/import-file/ImportSteps.tsx';
import { queryOf, refreshAll } from '#web/lib/queries.ts';
import { Page } from '#web/ui/Page.tsx';
import { Loaded } from '#web/ui/states.tsx';
import { Working } from '#web/ui/Working.tsx';
import { MappingStep } from './MappingStep.tsx';
import { PreviewStep } from './PreviewStep.tsx';

const stepOf = { mapping: 0, previewing: 1, ready: 1, applying: 2, done: 3 };

export default function ImportPage() {
  const query = useQuery({
    ...queryOf(getPeopleImport, { id: Number(useParams().id) }),
    refetchInterval: ({ state: { data } }) =>
      (data?.state === 'previewing' || data?.state === 'applying') && 500,
  });
  return (
    <Loaded query={query} isPage>
      {(record) => <Import record={record} />}
    </Loaded>
  );
}

function Import({ record }: { record: PeopleImport }) {
  const { t } = useTranslation();
  const [isRemapping, setRemapping] = useState(false);
  const state = isRemapping ? 'mapping' : record.state;

  // The work ends in the background, where no write of this page is there to refresh the rest.
  useEffect(() => {
    if (record.state === 'done') void refreshAll();
  }, [record.state]);

  return (
    <Page
      title={t('imports.titleOf', { file: record.fileName })}
      back={{ to: paths.peopleImports, label: t('imports.all') }}
    >
      <ImportSteps current={stepOf[state]} />
      {state === 'mapping' && (
        <MappingStep
          key={record.layout.encoding}
          record={record}
          onStarted={() => setRemapping(false)}
        />
      )}
      {state === 'previewing' && (
        <Working
          label={t('imports.checking')}
          text={t('common.carriesOn')}
          percent={record.progress}
        />
      )}
      {state === 'applying' && (
        <Working label={t('imports.applying')} text={t('common.carriesOn')} />
      )}
      {(state === 'ready' || state === 'done') && record.summary && (
        <PreviewStep record={record} summary={record.summary} onBack={() => setRemapping(true)} />
      )}
    </Page>
  );
}
