import { Button, Group, Stack } from '@mantine/core';
import { useMutation } from '@tanstack/react-query';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { urlOf } from '#contract/endpoint.ts';
import {
  downloadVacancyTemplate,
  importVacancies,
  type VacancyImportOptions,
  type VacancyImportReport,
} from '#contract/vacancy-import.ts';
import { paths } from '#rules/paths.ts';
import { mostVacancyRows } from '#rules/vacancy-import.ts';
import { ImportDrop } from '#web/entities/import-file/ImportDrop.tsx';
import { ImportSteps } from '#web/entities/import-file/ImportSteps.tsx';
import { call } from '#web/lib/api.ts';
import { errorText } from '#web/lib/error-text.ts';
import { refreshAll } from '#web/lib/queries.ts';
import { DownloadLinks } from '#web/ui/DownloadLinks.tsx';
import { Page } from '#web/ui/Page.tsx';
import { ErrorNotice } from '#web/ui/states.tsx';
import { Working } from '#web/ui/Working.tsx';
import { ImportColumns } from './ImportColumns.tsx';
import { ImportedRows } from './ImportedRows.tsx';

const steps = ['columns', 'preview', 'done'] as const;

interface Progress {
  step: (typeof steps)[number];
  options: VacancyImportOptions;
  report: VacancyImportReport;
}

async function reach(step: Progress['step'], options: VacancyImportOptions): Promise<Progress> {
  const report = await call(importVacancies, { ...options, isDryRun: step !== 'done' });
  if (step === 'done') await refreshAll();
  return { step: report.failure ? 'columns' : step, options, report };
}

export default function ImportPage() {
  const { t } = useTranslation();
  const [progress, setProgress] = useState<Progress>();
  const template = {
    label: t('vacancies.import.template'),
    href: urlOf(downloadVacancyTemplate, {}),
  };
  return (
    <Page
      title={t('vacancies.import.title')}
      description={t('vacancies.import.text')}
      back={{ to: paths.sourcing, label: t('vacancies.all') }}
      actions={!progress && <DownloadLinks downloads={[template]} />}
    >
      {progress ? (
        <Steps progress={progress} onChange={setProgress} />
      ) : (
        <ImportDrop
          title={t('imports.drop')}
          text={t('vacancies.import.dropText', { max: mostVacancyRows })}
          onUploaded={async ([fileId = 0]) =>
            setProgress(await reach('columns', { fileId, dateOrder: null }))
          }
        />
      )}
    </Page>
  );
}

function Steps({
  progress,
  onChange,
}: {
  progress: Progress;
  onChange: (progress?: Progress) => void;
}) {
  const { t } = useTranslation();
  const { step, options, report } = progress;
  const move = useMutation({
    mutationFn: (next: Partial<Progress> & Pick<Progress, 'step'>) =>
      reach(next.step, next.options ?? options),
    onSuccess: (reached) => onChange(reached),
  });
  const count = report.rows.filter(({ outcome }) =>
    ['created', 'updated'].includes(outcome),
  ).length;
  if (move.isPending && move.variables.step === 'done')
    return <Working label={t('imports.applying')} />;

  return (
    <Stack gap="lg">
      <ImportSteps current={step === 'done' ? steps.length : steps.indexOf(step)} />
      {step === 'columns' ? (
        <ImportColumns
          options={options}
          report={report}
          onChange={(changed) => onChange({ ...progress, options: changed })}
          onEncoding={(encoding) =>
            move.mutate({ step, options: { ...options, encoding, uses: undefined } })
          }
        />
      ) : (
        <ImportedRows key={step} report={report} isDone={step === 'done'} />
      )}
      {move.isError && <ErrorNotice>{errorText(move.error)}</ErrorNotice>}
      <Group justify="flex-end">
        {step === 'preview' ? (
          <Button variant="default" onClick={() => onChange({ ...progress, step: 'columns' })}>
            {t('common.back')}
          </Button>
        ) : (
          <Button variant="default" onClick={() => onChange()}>
            {t('vacancies.import.another')}
          </Button>
        )}
        {step === 'columns' && (
          <Button loading={move.isPending} onClick={() => move.mutate({ step: 'preview' })}>
            {t('imports.preview')}
          </Button>
        )}
        {step === 'preview' && (
          <Button disabled={count === 0} onClick={() => move.mutate({ step: 'done' })}>
            {t('vacancies.import.apply', { count })}
          </Button>
        )}
        {step === 'done' && (
          <Button component={Link} to={paths.sourcing}>
            {t('vacancies.import.seeAll')}
          </Button>
        )}
      </Group>
    </Stack>
  );
}
