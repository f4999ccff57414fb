import { Button, Card, NativeSelect, SegmentedControl, Stack } from '@mantine/core';
import { useDebouncedValue } from '@mantine/hooks';
import { useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Navigate, useParams, useSearchParams } from 'react-router';
import type { OutputOf } from '#contract/endpoint.ts';
import type { ReportDefinition } from '#contract/reports-definition.ts';
import { reportTemplateNames, reportTemplates } from '#contract/reports-templates.ts';
import { getReport, getReportCatalogue } from '#contract/reports.ts';
import { paths } from '#rules/paths.ts';
import { queryOf } from '#web/lib/queries.ts';
import { Page } from '#web/ui/Page.tsx';
import { Loaded } from '#web/ui/states.tsx';
import { UnsavedChanges } from '#web/ui/UnsavedChanges.tsx';
import { blankReport, finished, isBackwards } from './draft.ts';
import { FilterFields } from './FilterFields.tsx';
import { Results } from './Results.tsx';
import { SaveDialog, type Start } from './SaveDialog.tsx';
import { ColumnFields, GroupFields, MeasureFields } from './ShapeFields.tsx';
import classes from './reports.module.css';

type Datasets = OutputOf<typeof getReportCatalogue>['datasets'];

function Builder({ datasets, ...given }: { datasets: Datasets; start: Start }) {
  const { t } = useTranslation();
  // The version that was opened is the one that is saved against, whatever is fetched later.
  const [start] = useState(given.start);
  const [draft, setDraft] = useState(start.definition);
  const [isSaving, setSaving] = useState(false);
  const [settled] = useDebouncedValue(draft, 300);
  const change = (changes: Partial<ReportDefinition>) => setDraft({ ...draft, ...changes });
  const fieldsOf = ({ dataset }: ReportDefinition) =>
    datasets.find(({ key }) => key === dataset)?.fields ?? [];
  const parts = { draft, change, fields: fieldsOf(draft) };
  const isSummary = draft.measures.length > 0;
  const columns = draft.columns.length > 0 ? draft.columns : blankReport(draft.dataset).columns;

  return (
    <Page
      title={start.saved ? t('common.editName', { name: start.name }) : t('reports.new')}
      back={
        start.saved
          ? { to: paths.report(start.saved.id), label: start.name }
          : { to: paths.reports, label: t('reports.title') }
      }
      actions={<Button onClick={() => setSaving(true)}>{t('reports.saveTitle')}</Button>}
    >
      <div className={classes.builder}>
        <Card padding="md" style={{ overflow: 'visible' }}>
          <Stack gap="lg" key={draft.dataset}>
            <NativeSelect
              label={t('reports.about')}
              description={t(`reports.datasetTexts.${draft.dataset}`)}
              data={datasets.map(({ key }) => ({
                value: key,
                label: t(`reports.datasets.${key}`),
              }))}
              value={draft.dataset}
              onChange={({ currentTarget }) =>
                setDraft(blankReport(datasets[currentTarget.selectedIndex]?.key ?? draft.dataset))
              }
            />
            <SegmentedControl
              aria-label={t('reports.shape')}
              data={[
                { value: 'list', label: t('reports.list') },
                { value: 'summary', label: t('reports.summary') },
              ]}
              value={isSummary ? 'summary' : 'list'}
              onChange={(shape) =>
                change(
                  shape === 'list'
                    ? { columns, groupBy: [], measures: [] }
                    : { groupBy: [{ field: 'unit' }], measures: [{ of: 'count' }] },
                )
              }
            />
            {isSummary && <GroupFields {...parts} />}
            {isSummary ? <MeasureFields {...parts} /> : <ColumnFields {...parts} />}
            <FilterFields {...parts} />
          </Stack>
        </Card>
        <Results
          key={settled.dataset}
          definition={finished({
            ...settled,
            filters: settled.filters.filter((filter) => !isBackwards(filter)),
          })}
          fields={fieldsOf(settled)}
          pageSize={20}
          onSort={(sort) => change({ sort })}
        />
      </div>
      {isSaving && (
        <SaveDialog
          start={{ ...start, definition: finished(draft) }}
          onClose={() => setSaving(false)}
        />
      )}
      <UnsavedChanges isDirty={draft !== start.definition} />
    </Page>
  );
}

/** Edits one's own report. Anyone else's is the start of a copy. */
function FromSaved({ id, isCopy, datasets }: { id: number; isCopy: boolean; datasets: Datasets }) {
  const { t } = useTranslation();
  return (
    <Loaded query={useQuery(queryOf(getReport, { id }))} isPage>
      {({ name, description, definition, version, isOwn }) => (
        <Builder
          key={id}
          datasets={datasets}
          start={
            isOwn && !isCopy
              ? { name, description, definition, saved: { id, version } }
              : { name: t('reports.copyOf', { name }), description, definition }
          }
        />
      )}
    </Loaded>
  );
}

export default function BuilderPage() {
  const { t } = useTranslation();
  const { id } = useParams();
  const [params] = useSearchParams();
  const from = id ?? params.get('from');
  const template = reportTemplateNames.find((name) => name === params.get('template'));
  return (
    <Loaded query={useQuery(queryOf(getReportCatalogue, {}))} isPage>
      {({ datasets }) => {
        const [first] = datasets;
        if (!first) return <Navigate to={paths.reports} replace />;
        if (from) return <FromSaved id={Number(from)} isCopy={!id} datasets={datasets} />;
        const start = template
          ? {
              name: t(`reports.templates.${template}.name`),
              description: t(`reports.templates.${template}.text`),
              definition: reportTemplates[template],
            }
          : { name: '', description: '', definition: blankReport(first.key) };
        return <Builder key={template} datasets={datasets} start={start} />;
      }}
    </Loaded>
  );
}
