import { Checkbox } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { useEffect, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { urlOf, type InputOf } from '#contract/endpoint.ts';
import {
  downloadTaxonomyTemplate,
  getTaxonomy,
  startTaxonomyImport,
  type TaxonomyImport,
} from '#contract/taxonomy.ts';
import { ImportDrop } from '#web/entities/import-file/ImportDrop.tsx';
import { TaxonomyAdminPage } from '#web/entities/skill/TaxonomyAdminPage.tsx';
import { TaxonomyCredit } from '#web/entities/skill/TaxonomyCredit.tsx';
import { call } from '#web/lib/api.ts';
import { queryOf, refreshAll } from '#web/lib/queries.ts';
import { DownloadLinks } from '#web/ui/DownloadLinks.tsx';
import { Figures } from '#web/ui/Figures.tsx';
import { Section } from '#web/ui/Page.tsx';
import { Loaded } from '#web/ui/states.tsx';
import { Outcome } from './Outcome.tsx';

const isRunning = (latest?: TaxonomyImport | null) =>
  latest?.state === 'reading' || latest?.state === 'saving';

const start = (input: InputOf<typeof startTaxonomyImport>) =>
  call(startTaxonomyImport, input).then(refreshAll);

export default function ImportPage() {
  const { t } = useTranslation();
  const query = useQuery({
    ...queryOf(getTaxonomy, {}),
    refetchInterval: ({ state }) => isRunning(state.data?.latestImport) && 500,
  });
  const running = isRunning(query.data?.latestImport);
  const [isForLibrary, setForLibrary] = useState<boolean>();

  // The work ends in the background, where no write of this page is there to refresh the rest.
  useEffect(() => (running ? () => void refreshAll() : undefined), [running]);

  return (
    <TaxonomyAdminPage>
      <Loaded query={query}>
        {({ latestImport: latest, sources, ...totals }) => (
          <>
            <Figures
              figures={(['skills', 'roles', 'requirements'] as const).map((kind) => ({
                label: t(`taxonomy.${kind}`),
                value: totals[kind],
              }))}
            />
            {latest && <Outcome latest={latest} />}
            {!running && (
              <>
                <Section
                  title={t('taxonomy.upload.own')}
                  description={t('taxonomy.upload.ownText')}
                >
                  <ImportDrop
                    takesSeveral
                    title={t('taxonomy.upload.ownDrop')}
                    text={t('taxonomy.upload.ownDropText')}
                    onUploaded={(fileIds) => start({ fileIds, isDryRun: true })}
                  />
                  <DownloadLinks
                    downloads={[
                      {
                        label: t('taxonomy.upload.template'),
                        href: urlOf(downloadTaxonomyTemplate, {}),
                      },
                    ]}
                  />
                </Section>
                <Section
                  title={t('taxonomy.upload.published')}
                  description={t('taxonomy.upload.publishedText')}
                >
                  <Checkbox
                    label={t('taxonomy.upload.toLibrary')}
                    checked={isForLibrary ?? totals.isForLibrary}
                    onChange={(event) => setForLibrary(event.currentTarget.checked)}
                  />
                  <ImportDrop
                    takesSeveral
                    title={t('taxonomy.upload.publishedDrop')}
                    text={t('taxonomy.upload.publishedDropText')}
                    onUploaded={(fileIds) => start({ fileIds, isForLibrary })}
                  />
                </Section>
              </>
            )}
            <TaxonomyCredit sources={sources} />
          </>
        )}
      </Loaded>
    </TaxonomyAdminPage>
  );
}
