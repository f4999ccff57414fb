import { Anchor, Badge } from '@mantine/core';
import { IconHistory } from '@tabler/icons-react';
import { useTranslation } from 'react-i18next';
import { Link, useNavigate } from 'react-router';
import { createPeopleImport, listPeopleImports } from '#contract/people-import.ts';
import { paths } from '#rules/paths.ts';
import { ImportDrop } from '#web/entities/import-file/ImportDrop.tsx';
import { call } from '#web/lib/api.ts';
import { useDates } from '#web/lib/format.ts';
import { refreshAll } from '#web/lib/queries.ts';
import { useList } from '#web/lib/use-list.ts';
import { DataTable } from '#web/ui/DataTable.tsx';
import { List } from '#web/ui/List.tsx';
import { Page, Section } from '#web/ui/Page.tsx';

export default function ImportsPage() {
  const { t } = useTranslation();
  const navigate = useNavigate();
  const { dateTime } = useDates();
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
    >
      <ImportDrop title={t('imports.drop')} text={t('imports.dropText')} onUploaded={begin} />
      <Section title={t('imports.recent')}>
        <List
          list={list}
          empty={{ icon: IconHistory, title: t('imports.empty'), text: t('imports.emptyText') }}
        >
          {(imports) => (
            <DataTable
              rows={imports}
              columns={[
                {
                  label: t('imports.file'),
                  cell: ({ id, fileName }) => (
                    <Anchor component={Link} to={paths.peopleImport(id)} size="sm" fw={600}>
                      {fileName}
                    </Anchor>
                  ),
                },
                { label: t('imports.uploaded'), cell: ({ createdAt }) => dateTime(createdAt) },
                {
                  label: t('people.fields.status'),
                  cell: ({ state }) => (
                    <Badge color={state === 'done' ? 'green' : 'gray'}>
                      {t(`imports.states.${state}`)}
                    </Badge>
                  ),
                },
                {
                  label: t('imports.result'),
                  cell: ({ summary }) =>
                    summary &&
                    t('imports.resultCounts', {
                      created: summary.created,
                      updated: summary.updated,
                      rejected: summary.rejected,
                    }),
                },
              ]}
            />
          )}
        </List>
      </Section>
    </Page>
  );
}
