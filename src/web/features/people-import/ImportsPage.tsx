import { IconHistory } from '@tabler/icons-react';
import { useTranslation } from 'react-i18next';
import { useNavigate } from 'react-router';
import { createPeopleImport, listPeopleImports } from '#contract/people-import.ts';
import { paths } from '#rules/paths.ts';
import { ImportDrop } from '#web/entities/import-file/ImportDrop.tsx';
import { ImportsTable } from '#web/entities/import-file/ImportsTable.tsx';
import { call } from '#web/lib/api.ts';
import { refreshAll } from '#web/lib/queries.ts';
import { useList } from '#web/lib/use-list.ts';
import { DownloadLinks } from '#web/ui/DownloadLinks.tsx';
import { List } from '#web/ui/List.tsx';
import { Page, Section } from '#web/ui/Page.tsx';

const headings =
  'Employee id,First name,Last name,Email,Job title,Department,Manager email,Location,Hire date,Status';

const template = {
  fileName: 'people.csv',
  href: `data:text/csv,${encodeURIComponent(`${headings}\r\n`)}`,
};

export default function ImportsPage() {
  const { t } = useTranslation();
  const navigate = useNavigate();
  const list = useList(listPeopleImports, { pageSize: 10 });

  async function begin([fileId = 0]: number[]) {
    const { id } = await call(createPeopleImport, { fileId });
    await refreshAll();
    await navigate(paths.peopleImport(id));
  }

  return (
    <Page
      title={t('imports.title')}
      description={t('imports.text')}
      back={{ to: paths.people, label: t('nav.people') }}
      actions={<DownloadLinks downloads={[{ ...template, label: t('imports.template') }]} />}
    >
      <ImportDrop title={t('imports.drop')} text={t('imports.dropText')} onUploaded={begin} />
      <Section title={t('imports.recent')}>
        <List
          list={list}
          empty={{ icon: IconHistory, title: t('imports.empty'), text: t('imports.emptyText') }}
        >
          {(imports) => (
            <ImportsTable
              imports={imports}
              path={paths.peopleImports}
              resultOf={({ summary }) =>
                summary &&
                t('imports.resultCounts', {
                  created: summary.created,
                  updated: summary.updated,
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
