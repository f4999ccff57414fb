import { Button, Group } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { useEffect, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useParams } from 'react-router';
import {
  getHistoryImport,
  previewHistoryImport,
  setHistoryImportEncoding,
  type HistoryImport,
} from '#contract/history-import.ts';
import { historyFields } from '#rules/history-import.ts';
import { paths } from '#rules/paths.ts';
import { ColumnMapping, ImportFailure } from '#web/entities/import-file/ColumnMapping.tsx';
import { ImportSteps } from '#web/entities/import-file/ImportSteps.tsx';
import { queryOf, refreshAll, useAction } from '#web/lib/queries.ts';
import { useApiForm } from '#web/lib/use-api-form.ts';
import { Form } from '#web/ui/Form.tsx';
import { Page } from '#web/ui/Page.tsx';
import { Loaded } from '#web/ui/states.tsx';
import { TimeZoneSelect } from '#web/ui/TimeZoneSelect.tsx';
import { Working } from '#web/ui/Working.tsx';
import { Reconciliation } from './Reconciliation.tsx';

const stepOf = { mapping: 0, previewing: 1, counting: 1, ready: 1, applying: 2, done: 3 };

export default function HistoryImportPage() {
  const query = useQuery({
    ...queryOf(getHistoryImport, { id: Number(useParams().id) }),
    refetchInterval: ({ state: { data } }) =>
      ['previewing', 'counting', 'applying'].includes(data?.state ?? '') && 500,
  });
  // Each step ends in the background, where no write of this page is there to refresh the rest.
  const state = query.data?.state;
  const hasEnded = query.isFetchedAfterMount && (state === 'ready' || state === 'done');
  useEffect(() => {
    if (hasEnded) void refreshAll();
  }, [hasEnded]);

  return (
    <Loaded query={query} isPage>
      {(record) => <Steps record={record} />}
    </Loaded>
  );
}

function Steps({ record }: { record: HistoryImport }) {
  const { t } = useTranslation();
  const [isRemapping, setRemapping] = useState(false);
  const { fileName, layout, summary, progress } = record;
  const state = isRemapping ? 'mapping' : record.state;

  function currentStep() {
    if (state === 'mapping')
      return (
        <Mapping key={layout.encoding} record={record} onStarted={() => setRemapping(false)} />
      );
    if (summary && state !== 'applying')
      return <Reconciliation record={record} summary={summary} onBack={() => setRemapping(true)} />;
    const label = t(state === 'applying' ? 'imports.applying' : 'imports.checking');
    return <Working label={label} text={t('common.carriesOn')} percent={progress} />;
  }

  return (
    <Page
      title={t('imports.titleOf', { file: fileName })}
      back={{ to: paths.historyImports, label: t('imports.all') }}
    >
      <ImportSteps current={stepOf[state]} />
      {currentStep()}
    </Page>
  );
}

function Mapping({ record, onStarted }: { record: HistoryImport; onStarted: () => void }) {
  const { t } = useTranslation();
  const { id } = record;
  const reread = useAction(setHistoryImportEncoding);
  const form = useApiForm(previewHistoryImport, {
    initialValues: record.options,
    toInput: (options) => ({ ...options, id }),
    onSuccess: () => refreshAll().then(onStarted),
  });
  const field = form.fields.getInputProps;
  const data = [
    { value: 'ignore', label: t('imports.ignore') },
    ...historyFields.map((value) => ({ value, label: t(`history.fields.${value}`) })),
  ];
  const preview = (
    <Group justify="flex-end">
      <Button type="submit" loading={form.isPending}>
        {t('imports.preview')}
      </Button>
    </Group>
  );

  return (
    <Form form={form} actions={preview}>
      <ImportFailure failure={record.failure} dateOrder={field('dateOrder')} />
      <ColumnMapping
        layout={record.layout}
        selectFor={(index) => ({ data, ...field(`uses.${index}`) })}
        onEncoding={(encoding) => reread.mutate({ id, encoding })}
      />
      <TimeZoneSelect
        label={t('history.timeZone')}
        description={t('history.timeZoneText')}
        allowDeselect={false}
        styles={{ wrapper: { maxWidth: 320 } }}
        {...field('timeZone')}
      />
    </Form>
  );
}
