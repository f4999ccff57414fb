import { Badge, Text } from '@mantine/core';
import { IconLanguage } from '@tabler/icons-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Navigate, useParams } from 'react-router';
import { urlOf } from '#contract/endpoint.ts';
import { exportLanguage, listTexts, type Wording } from '#contract/languages.ts';
import { baseOf, languages, type Language } from '#rules/languages.ts';
import { paths } from '#rules/paths.ts';
import { languageName } from '#web/lib/format.ts';
import { useList } from '#web/lib/use-list.ts';
import { DataTable } from '#web/ui/DataTable.tsx';
import { DownloadLinks } from '#web/ui/DownloadLinks.tsx';
import { EditButton } from '#web/ui/EditButton.tsx';
import { List } from '#web/ui/List.tsx';
import { Page } from '#web/ui/Page.tsx';
import { ImportButton } from './ImportButton.tsx';
import { RewordDialog } from './RewordDialog.tsx';

export default function TextsPage() {
  const params = useParams();
  const language = languages.find((tag) => tag === params.language);
  return language ? <Texts language={language} /> : <Navigate to={paths.languages} replace />;
}

function Texts({ language }: { language: Language }) {
  const { t } = useTranslation();
  const list = useList(listTexts, { language });
  const [editing, setEditing] = useState<Wording>();

  return (
    <Page
      title={t('languages.textsIn', { language: languageName(language) })}
      description={t('languages.textsText')}
      back={{ to: paths.languages, label: t('nav.languages') }}
      actions={
        <>
          <DownloadLinks
            downloads={[
              { label: t('languages.export'), href: urlOf(exportLanguage, { language }) },
            ]}
          />
          <ImportButton language={language} />
        </>
      }
    >
      <List
        list={list}
        search={t('languages.search')}
        choices={[
          {
            name: 'show',
            label: t('languages.show'),
            options: [
              ['', t('languages.all')],
              ['missing', t('languages.missing')],
              ['reworded', t('languages.reworded')],
            ],
          },
        ]}
        empty={{ icon: IconLanguage, title: t('list.noMatches') }}
      >
        {(items) => (
          <DataTable
            rows={items.map((item, id) => ({ ...item, id }))}
            columns={[
              {
                label: t('languages.original'),
                width: '45%',
                cell: ({ english, key }) => (
                  <div lang="en" style={{ overflowWrap: 'anywhere' }}>
                    <Text size="sm">
                      <bdi>{english}</bdi>
                    </Text>
                    <Text size="xs" c="dimmed">
                      <bdi>{key}</bdi>
                    </Text>
                  </div>
                ),
              },
              {
                label: t('languages.shown'),
                cell: ({ own, shipped }) =>
                  (own ?? shipped) === null ? (
                    <Badge color="gray">{t('languages.missing')}</Badge>
                  ) : (
                    <Text component="div" size="sm" style={{ overflowWrap: 'anywhere' }}>
                      <bdi lang={baseOf(language)}>{own ?? shipped}</bdi>{' '}
                      {own !== null && <Badge>{t('languages.reworded')}</Badge>}
                    </Text>
                  ),
              },
              {
                label: t('list.actions'),
                isLabelHidden: true,
                width: 60,
                cell: (text) => <EditButton name={text.key} onClick={() => setEditing(text)} />,
              },
            ]}
          />
        )}
      </List>
      {editing && (
        <RewordDialog language={language} wording={editing} onClose={() => setEditing(undefined)} />
      )}
    </Page>
  );
}
