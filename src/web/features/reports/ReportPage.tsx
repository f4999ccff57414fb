import { ActionIcon, Button, Group, Menu, Stack, Text } from '@mantine/core';
import { IconDots, IconDownload } from '@tabler/icons-react';
import { useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Link, useNavigate, useParams } from 'react-router';
import { urlOf } from '#contract/endpoint.ts';
import type { ReportDefinition } from '#contract/reports-definition.ts';
import {
  deleteReport,
  downloadReportCsv,
  downloadReportXlsx,
  getReport,
  getReportCatalogue,
  type SavedReport,
} from '#contract/reports.ts';
import { paths } from '#rules/paths.ts';
import { reportFormats } from '#rules/reports.ts';
import { zoneName } from '#rules/time-zones.ts';
import { formatList, useDates } from '#web/lib/format.ts';
import { queryOf, useAction } from '#web/lib/queries.ts';
import { ConfirmDialog } from '#web/ui/ConfirmDialog.tsx';
import { Page } from '#web/ui/Page.tsx';
import { Loaded } from '#web/ui/states.tsx';
import { FilterPill } from './FilterPill.tsx';
import { Results } from './Results.tsx';
import { ScheduleDialog } from './ScheduleDialog.tsx';
import { ShareDialog } from './ShareDialog.tsx';

const downloads = { xlsx: downloadReportXlsx, csv: downloadReportCsv };

function Actions({ report }: { report: SavedReport }) {
  const { t } = useTranslation();
  const navigate = useNavigate();
  const { id, name, isOwn } = report;
  const [dialog, setDialog] = useState<'share' | 'schedule' | 'delete'>();
  const close = () => setDialog(undefined);
  const removal = useAction(deleteReport, () => void navigate(paths.reports, { replace: true }));
  const copyPath = `${paths.newReport}?from=${id}`;
  return (
    <>
      {isOwn && (
        <>
          <Menu position="bottom-start">
            <Menu.Target>
              <ActionIcon variant="default" size="input-sm" aria-label={t('list.actions')}>
                <IconDots size={18} aria-hidden />
              </ActionIcon>
            </Menu.Target>
            <Menu.Dropdown>
              <Menu.Item component={Link} to={copyPath}>
                {t('reports.copy')}
              </Menu.Item>
              <Menu.Item color="red" onClick={() => setDialog('delete')}>
                {t('common.delete')}
              </Menu.Item>
            </Menu.Dropdown>
          </Menu>
          <Button variant="default" onClick={() => setDialog('share')}>
            {t('reports.share')}
          </Button>
          <Button variant="default" onClick={() => setDialog('schedule')}>
            {t('reports.schedule')}
          </Button>
        </>
      )}
      <Button variant="default" component={Link} to={isOwn ? paths.editReport(id) : copyPath}>
        {isOwn ? t('common.edit') : t('reports.copy')}
      </Button>
      <Menu position="bottom-end">
        <Menu.Target>
          <Button leftSection={<IconDownload size={16} aria-hidden />}>
            {t('reports.export')}
          </Button>
        </Menu.Target>
        <Menu.Dropdown>
          {reportFormats.map((format) => (
            <Menu.Item key={format} component="a" href={urlOf(downloads[format], { id })} download>
              {t(`reports.formats.${format}`)}
            </Menu.Item>
          ))}
        </Menu.Dropdown>
      </Menu>
      {dialog === 'share' && <ShareDialog report={report} onClose={close} />}
      {dialog === 'schedule' && <ScheduleDialog report={report} onClose={close} />}
      {dialog === 'delete' && (
        <ConfirmDialog
          title={t('reports.deleteTitle', { name })}
          text={t('reports.deleteText')}
          confirmLabel={t('common.delete')}
          isPending={removal.isPending}
          onConfirm={() => removal.mutate({ id })}
          onClose={close}
        />
      )}
    </>
  );
}

function Report({ report }: { report: SavedReport }) {
  const { t } = useTranslation();
  const { dateTime } = useDates();
  const catalogue = useQuery(queryOf(getReportCatalogue, {}));
  const [chosenSort, setSort] = useState<ReportDefinition['sort']>(null);
  const { definition, owner, nextRunAt } = report;
  const readers = [...report.groups, ...report.people].map(({ name }) => name);
  const notes = [
    !report.isOwn && t('reports.sharedBy', { name: owner.name }),
    readers.length > 0 && t('reports.sharedWith', { names: formatList(readers) }),
    nextRunAt && t('reports.nextMail', { when: dateTime(nextRunAt) }),
  ].filter(Boolean);

  return (
    <Page
      title={report.name}
      description={report.description && <bdi>{report.description}</bdi>}
      back={{ to: paths.reports, label: t('reports.title') }}
      actions={<Actions report={report} />}
    >
      <Loaded query={catalogue}>
        {({ datasets, timeZone }) => {
          const fields = datasets.find(({ key }) => key === definition.dataset)?.fields ?? [];
          return (
            <Stack gap="sm">
              <Group gap="xs">
                {[...definition.filters.entries()].map(([index, filter]) => (
                  <FilterPill
                    key={index}
                    filter={filter}
                    field={fields.find(({ key }) => key === filter.field)}
                  />
                ))}
              </Group>
              <Text size="sm" c="dimmed">
                {[t('reports.scope', { zone: zoneName(timeZone) }), ...notes].join(' ')}
              </Text>
              <Results
                definition={{ ...definition, sort: chosenSort ?? definition.sort }}
                fields={fields}
                pageSize={50}
                onSort={setSort}
              />
            </Stack>
          );
        }}
      </Loaded>
    </Page>
  );
}

export default function ReportPage() {
  const id = Number(useParams().id);
  return (
    <Loaded query={useQuery(queryOf(getReport, { id }))} isPage>
      {(report) => <Report key={report.id} report={report} />}
    </Loaded>
  );
}
