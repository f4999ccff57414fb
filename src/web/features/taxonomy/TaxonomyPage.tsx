import { Alert, Anchor, Text } from '@mantine/core';
import { IconCircleCheck, IconSitemap } from '@tabler/icons-react';
import { useQuery } from '@tanstack/react-query';
import { useEffect } from 'react';
import { useTranslation } from 'react-i18next';
import { urlOf } from '#contract/endpoint.ts';
import { listSkills } from '#contract/skills.ts';
import {
  downloadSkippedRelations,
  getTaxonomy,
  startTaxonomyImport,
  type TaxonomyImport,
} from '#contract/taxonomy.ts';
import { ImportDrop } from '#web/entities/import-file/ImportDrop.tsx';
import { SkillLink } from '#web/entities/skill/SkillLink.tsx';
import { TaxonomyCredit } from '#web/entities/skill/TaxonomyCredit.tsx';
import { call } from '#web/lib/api.ts';
import { codedText } from '#web/lib/error-text.ts';
import { useDates } from '#web/lib/format.ts';
import { queryOf, refreshAll } from '#web/lib/queries.ts';
import { useList } from '#web/lib/use-list.ts';
import { DataTable } from '#web/ui/DataTable.tsx';
import { Figures } from '#web/ui/Figures.tsx';
import { List } from '#web/ui/List.tsx';
import { Page, Section } from '#web/ui/Page.tsx';
import { ErrorNotice, Loaded } from '#web/ui/states.tsx';
import { Working } from '#web/ui/Working.tsx';

const isRunning = (latest?: TaxonomyImport | null) =>
  latest?.state === 'reading' || latest?.state === 'saving';

export default function TaxonomyPage() {
  const { t } = useTranslation();
  const query = useQuery({
    ...queryOf(getTaxonomy, {}),
    refetchInterval: ({ state }) => isRunning(state.data?.latestImport) && 500,
  });
  const running = isRunning(query.data?.latestImport);

  // The work ends in the background, where no write of this page is there to refresh the rest.
  useEffect(() => (running ? () => void refreshAll() : undefined), [running]);

  return (
    <Page title={t('nav.taxonomy')} description={t('taxonomy.text')}>
      <Loaded query={query}>
        {({ latestImport: latest, sources, ...totals }) => (
          <>
            <Figures
              figures={(['skills', 'roles', 'requirements'] as const).map((kind) => ({
                label: t(`taxonomy.${kind}`),
                value: totals[kind],
              }))}
            />
            <Section title={t('taxonomy.import')}>
              {latest && <Outcome latest={latest} />}
              {!running && (
                <ImportDrop
                  takesSeveral
                  title={t('taxonomy.drop')}
                  text={t('taxonomy.dropText')}
                  onUploaded={(fileIds) => call(startTaxonomyImport, { fileIds }).then(refreshAll)}
                />
              )}
              <TaxonomyCredit sources={sources} />
            </Section>
          </>
        )}
      </Loaded>
      <Section title={t('taxonomy.skills')}>
        <Skills />
      </Section>
    </Page>
  );
}

function Outcome({
  latest: { id, state, progress, counts, failure, createdAt },
}: {
  latest: TaxonomyImport;
}) {
  const { t } = useTranslation();
  const { dateTime } = useDates();
  if (failure)
    return (
      <ErrorNotice>
        {t('taxonomy.failed', { reason: codedText('problems', failure, failure.detail) })}
      </ErrorNotice>
    );
  if (!counts)
    return (
      <Working
        label={t(state === 'reading' ? 'taxonomy.reading' : 'taxonomy.saving')}
        text={t('common.carriesOn')}
        percent={state === 'reading' ? progress : undefined}
      />
    );

  const { skills, roles, requirements, skipped, skippedLinks } = counts;
  return (
    <Alert
      color="green"
      icon={<IconCircleCheck aria-hidden />}
      title={t('taxonomy.done', { date: dateTime(createdAt) })}
    >
      <Text size="sm">{t('taxonomy.counts', { skills, roles, requirements })}</Text>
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
    </Alert>
  );
}

function Skills() {
  const { t } = useTranslation();
  const list = useList(listSkills, { pageSize: 10 });
  return (
    <List
      list={list}
      search={t('skills.search')}
      empty={{ icon: IconSitemap, title: t('taxonomy.empty'), text: t('taxonomy.emptyText') }}
    >
      {(skills) => (
        <DataTable
          rows={skills}
          columns={[
            { label: t('skills.skill'), cell: (skill) => <SkillLink skill={skill} /> },
            { label: t('taxonomy.category'), cell: ({ category }) => category },
          ]}
        />
      )}
    </List>
  );
}
