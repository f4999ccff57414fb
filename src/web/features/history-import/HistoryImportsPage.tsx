import { IconHistory } from '@tabler/icons-react';
import { useTranslation } from 'react-i18next';
import { useNavigate } from 'react-router';
import { createHistoryImport, listHistoryImports } from '#contract/history-import.ts';
import { paths } from '#rules/paths.ts';
import { ImportDrop } from '#web/entities/import-file/ImportDrop.tsx';
import { ImportsTable } from '#web/entities/import-file/ImportsTable.tsx';
import { call } from '#web/lib/api.ts';
import { refreshAll } from '#web/lib/queries.ts';
import { useList } from '#web/lib/use-list.ts';
import { List } from '#web/ui/List.tsx';
import { Page, Section } from '#web/ui/Page.tsx';

export default function HistoryImportsPage() {
  const { t } = useTranslation();
  const navigate = useNavigate();
  const list = useList(listHistoryImports, { pageSize: 10 });

  async function begin([fileId = 0]: number[]) {
    const { id } = await call(createHistoryImport, { fileId });
    await refreshAll();
    await navigate(`${paths.historyImports}/${id}`);
  }

  return (
    <Page
      title={t('history.title')}
      description={t('history.text')}
      back={{ to: paths.records, label: t('nav.records') }}
    >
      <ImportDrop title={t('imports.drop')} text={t('history.dropText')} onUploaded={begin} />
      <Section title={t('history.earlier')}>
        <List
          list={list}
          empty={{ icon: IconHistory, title: t('history.empty'), text: t('history.emptyText') }}
        >
          {(imports) => (
            <ImportsTable
              imports={imports}
              path={paths.historyImports}
              resultOf={({ summary }) =>
                summary &&
                t('history.resultCounts', {
                  created: summary.new,
                  known: summary.known,
                  rejected: summary.rejected,
                })
              }
            />
          )}
        </List>
      </Section>
    </Page>
  );
}
