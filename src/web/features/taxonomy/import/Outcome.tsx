import { Alert, Anchor, Button, Stack, Text } from '@mantine/core';
import { IconCircleCheck, IconEye } from '@tabler/icons-react';
import { useQuery } from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { urlOf } from '#contract/endpoint.ts';
import { listJobTitles } from '#contract/job-titles.ts';
import {
  downloadSkippedRelations,
  downloadTaxonomyRejections,
  startTaxonomyImport,
  type TaxonomyCounts,
  type TaxonomyImport,
} from '#contract/taxonomy.ts';
import { paths } from '#rules/paths.ts';
import { codedText } from '#web/lib/error-text.ts';
import { joinFacts } from '#web/lib/facts.ts';
import { useDates } from '#web/lib/format.ts';
import { queryOf, useAction } from '#web/lib/queries.ts';
import { useCanUse } from '#web/lib/session.ts';
import { DataTable } from '#web/ui/DataTable.tsx';
import { DownloadLinks } from '#web/ui/DownloadLinks.tsx';
import { Section } from '#web/ui/Page.tsx';
import { ErrorNotice } from '#web/ui/states.tsx';
import { Working } from '#web/ui/Working.tsx';

export function Outcome({ latest }: { latest: TaxonomyImport }) {
  const { state, progress, counts, failure, createdAt, isDryRun, fileIds } = latest;
  const { t } = useTranslation();
  const { dateTime } = useDates();
  const start = useAction(startTaxonomyImport);
  if (failure)
    return (
      <ErrorNotice>
        {t('taxonomy.failed', { reason: codedText('problems', failure, failure.detail) })}
      </ErrorNotice>
    );
  if (!counts)
    return (
      <Working
        label={t(state === 'reading' || isDryRun ? 'taxonomy.reading' : 'taxonomy.saving')}
        text={t('common.carriesOn')}
        percent={state === 'reading' ? progress : undefined}
      />
    );

  return (
    <>
      <Alert
        color={isDryRun ? 'brand' : 'green'}
        icon={isDryRun ? <IconEye aria-hidden /> : <IconCircleCheck aria-hidden />}
        title={
          isDryRun
            ? t('taxonomy.upload.checked')
            : t('taxonomy.done', { date: dateTime(createdAt) })
        }
      >
        <Stack gap="xs" align="flex-start">
          <Counts id={latest.id} counts={counts} />
          <WhatWasRead latest={latest} />
          {!isDryRun && counts.roles > 0 && <WaitingTitles />}
          {latest.canConfirm && (
            <Button loading={start.isPending} onClick={() => start.mutate({ fileIds })}>
              {t(counts.rejected > 0 ? 'taxonomy.upload.confirmRest' : 'taxonomy.upload.confirm')}
            </Button>
          )}
        </Stack>
      </Alert>
      {counts.rejected > 0 && <Rejections latest={latest} count={counts.rejected} />}
    </>
  );
}

function Counts({ id, counts }: { id: number; counts: TaxonomyCounts }) {
  const { t } = useTranslation();
  const { skills, roles, requirements, newSkills, newRoles, peopleSkills } = counts;
  const { skipped, skippedLinks, keptEdits } = counts;
  return (
    <div>
      <Text size="sm">{t('taxonomy.counts', { skills, roles, requirements })}</Text>
      <Text size="sm">{t('taxonomy.upload.new', { newSkills, newRoles, peopleSkills })}</Text>
      {keptEdits > 0 && (
        <Text size="sm">{t('taxonomy.upload.keptEdits', { count: keptEdits })}</Text>
      )}
      {skipped > 0 && <Text size="sm">{t('taxonomy.skipped', { count: skipped })}</Text>}
      {skippedLinks > 0 && (
        <Text size="sm">{t('taxonomy.skippedLinks', { count: skippedLinks })}</Text>
      )}
      {skipped + skippedLinks > 0 && (
        <Anchor
          href={urlOf(downloadSkippedRelations, { id })}
          download
          size="sm"
          c="inherit"
          underline="always"
        >
          {t('taxonomy.downloadSkipped')}
        </Anchor>
      )}
    </div>
  );
}

function WhatWasRead({ latest: { tables, newSkills } }: { latest: TaxonomyImport }) {
  const { t } = useTranslation();
  const unused = tables.filter(({ source }) => !source).map(({ file }) => file);
  const lines = [
    ...tables.flatMap(({ file, holds, unusedColumns = [] }) => [
      holds && t(`taxonomy.upload.holds.${holds}`, { file }),
      unusedColumns.length > 0 &&
        t('taxonomy.upload.unusedColumns', { names: unusedColumns.join(', ') }),
    ]),
    unused.length > 0 && t('taxonomy.upload.notUsed', { names: joinFacts(unused) }),
    newSkills.length > 0 && t('taxonomy.upload.newSkills', { names: joinFacts(newSkills) }),
  ].filter(Boolean);
  return (
    lines.length > 0 && (
      <Text size="sm" style={{ whiteSpace: 'pre-line', overflowWrap: 'anywhere' }}>
        {lines.join('\n')}
      </Text>
    )
  );
}

/** Importing roles gives them to nobody, which is easy to miss. */
function WaitingTitles() {
  const { t } = useTranslation();
  const enabled = useCanUse()(listJobTitles);
  const count = useQuery({ ...queryOf(listJobTitles, { pageSize: 1 }), enabled }).data?.total ?? 0;
  return (
    count > 0 && (
      <>
        <Text size="sm">{t('taxonomy.upload.titlesWait', { count })}</Text>
        <Button component={Link} to={paths.jobTitles} variant="default">
          {t('taxonomy.upload.matchTitles')}
        </Button>
      </>
    )
  );
}

function Rejections({
  latest: { id, rejected },
  count,
}: {
  latest: TaxonomyImport;
  count: number;
}) {
  const { t } = useTranslation();
  return (
    <Section
      title={t('taxonomy.upload.rejected', { count })}
      description={t('taxonomy.upload.rejectedText')}
    >
      <DataTable
        rows={rejected.map((rejection, index) => ({ ...rejection, id: index }))}
        columns={[
          { label: t('taxonomy.upload.file'), cell: ({ file }) => file },
          { label: t('taxonomy.upload.row'), cell: ({ row }) => row },
          { label: t('taxonomy.upload.column'), cell: ({ column }) => column },
          {
            label: t('taxonomy.upload.reason'),
            cell: (one) => codedText('taxonomyReasons', one, one.reason),
          },
        ]}
      />
      <DownloadLinks
        downloads={[
          {
            label: t('taxonomy.upload.downloadRejected'),
            href: urlOf(downloadTaxonomyRejections, { id }),
          },
        ]}
      />
    </Section>
  );
}
