import { Button, Checkbox, Group, ScrollArea, Stack, Text } from '@mantine/core';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import {
  importCatalogue,
  previewCatalogue,
  type CatalogueCounts,
  type CourseSource,
} from '#contract/course-sources.ts';
import type { OutputOf } from '#contract/endpoint.ts';
import { ImportDrop } from '#web/entities/import-file/ImportDrop.tsx';
import { call } from '#web/lib/api.ts';
import { useAction } from '#web/lib/queries.ts';
import { DataTable } from '#web/ui/DataTable.tsx';
import { Dialog } from '#web/ui/Dialog.tsx';
import { Figures } from '#web/ui/Figures.tsx';

type Preview = OutputOf<typeof previewCatalogue> & { fileId: number };

export function CatalogueFigures({ counts }: { counts: CatalogueCounts }) {
  const { t } = useTranslation();
  return (
    <Figures
      figures={(['created', 'updated', 'unchanged', 'rejected'] as const).map((name) => ({
        label: t(`courseSources.counts.${name}`),
        value: counts[name],
        isBad: name === 'rejected',
      }))}
    />
  );
}

export function CatalogueDialog({
  source: { id, name },
  onClose,
}: {
  source: CourseSource;
  onClose: () => void;
}) {
  const { t } = useTranslation();
  const [preview, setPreview] = useState<Preview>();
  const [archivesAbsent, setArchivesAbsent] = useState(false);
  const start = useAction(importCatalogue, onClose);

  return (
    <Dialog size="xl" title={t('courseSources.importInto', { name })} onClose={onClose}>
      {preview ? (
        <Stack>
          <CatalogueFigures counts={preview.counts} />
          <Remarks preview={preview} />
          {preview.counts.absent > 0 && (
            <Checkbox
              label={t('courseSources.archiveAbsent', { count: preview.counts.absent })}
              checked={archivesAbsent}
              onChange={(event) => setArchivesAbsent(event.currentTarget.checked)}
            />
          )}
          <Group justify="flex-end">
            <Button variant="default" onClick={() => setPreview(undefined)}>
              {t('courseSources.anotherFile')}
            </Button>
            <Button
              loading={start.isPending}
              onClick={() => start.mutate({ id, fileId: preview.fileId, archivesAbsent })}
            >
              {t('courseSources.import')}
            </Button>
          </Group>
        </Stack>
      ) : (
        <ImportDrop
          title={t('courseSources.drop')}
          text={t('courseSources.dropText')}
          onUploaded={async ([fileId = 0]) =>
            setPreview({ ...(await call(previewCatalogue, { id, fileId })), fileId })
          }
        />
      )}
    </Dialog>
  );
}

function Remarks({ preview: { remarks, remarksTotal, unusedColumns } }: { preview: Preview }) {
  const { t } = useTranslation();
  return (
    <>
      {unusedColumns.length > 0 && (
        <Text size="sm" c="dimmed">
          {t('courseSources.unusedColumns', { columns: unusedColumns.join(', ') })}
        </Text>
      )}
      {remarks.length > 0 && (
        <ScrollArea.Autosize mah={300} viewportProps={{ tabIndex: 0 }}>
          <DataTable
            rows={remarks.map((remark, index) => ({ ...remark, id: index }))}
            columns={[
              { label: t('courseSources.row'), cell: ({ row }) => row },
              { label: t('courseSources.column'), cell: ({ column }) => column },
              {
                label: t('courseSources.remark'),
                cell: ({ code, params, isRejected }) => (
                  <Text size="sm" c={isRejected ? 'red' : undefined}>
                    {t(`catalogueReasons.${code}`, { replace: params, defaultValue: code })}
                  </Text>
                ),
              },
            ]}
          />
        </ScrollArea.Autosize>
      )}
      {remarksTotal > remarks.length && (
        <Text size="sm" c="dimmed">
          {t('courseSources.moreRemarks', { count: remarksTotal - remarks.length })}
        </Text>
      )}
    </>
  );
}
