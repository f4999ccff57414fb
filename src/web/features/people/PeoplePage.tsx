import { Anchor, Badge, Button } from '@mantine/core';
import { IconDownload, IconUpload, IconUsers } from '@tabler/icons-react';
import { useTranslation } from 'react-i18next';
import { Link, useSearchParams } from 'react-router';
import { urlOf } from '#contract/endpoint.ts';
import { exportPeople, listPeople } from '#contract/people.ts';
import { paths } from '#rules/paths.ts';
import { personStatuses } from '#rules/people.ts';
import { PersonLine } from '#web/entities/person/Person.tsx';
import { useList } from '#web/lib/use-list.ts';
import { DataTable } from '#web/ui/DataTable.tsx';
import { List } from '#web/ui/List.tsx';
import { Page } from '#web/ui/Page.tsx';
import { PersonDrawer } from './PersonDrawer.tsx';

const statusColours = { active: 'green', on_leave: 'orange', left: 'gray' };

export default function PeoplePage() {
  const { t } = useTranslation();
  const list = useList(listPeople, {});
  const [params, setParams] = useSearchParams();
  const openedId = Number(params.get('person'));

  function open(id?: number) {
    const next = new URLSearchParams(params);
    if (id) next.set('person', String(id));
    else next.delete('person');
    setParams(next, { preventScrollReset: true });
  }

  return (
    <Page
      title={t('nav.people')}
      description={t('people.text')}
      actions={
        <>
          <Button component={Link} to={paths.units} variant="default">
            {t('units.title')}
          </Button>
          <Button
            component="a"
            href={urlOf(exportPeople, {})}
            download
            variant="default"
            leftSection={<IconDownload size={16} aria-hidden />}
          >
            {t('people.export')}
          </Button>
          <Button
            component={Link}
            to={paths.peopleImports}
            leftSection={<IconUpload size={16} aria-hidden />}
          >
            {t('imports.title')}
          </Button>
        </>
      }
    >
      <List
        list={list}
        search={t('people.search')}
        choices={[
          {
            name: 'status',
            label: t('people.fields.status'),
            options: [
              ['', t('list.anyStatus')],
              ...personStatuses.map((status) => [status, t(`people.statuses.${status}`)] as const),
            ],
          },
          {
            name: 'sort',
            label: t('list.sort'),
            options: [
              ['name', t('list.byName')],
              ['hireDate', t('people.newestFirst')],
            ],
          },
        ]}
        empty={{ icon: IconUsers, title: t('people.empty') }}
      >
        {(people) => (
          <DataTable
            rows={people}
            columns={[
              {
                label: t('people.fields.full_name'),
                cell: (person) => (
                  <PersonLine name={person.name} detail={person.email ?? person.employeeId}>
                    <Anchor component="button" inherit ta="start" onClick={() => open(person.id)}>
                      {person.name}
                    </Anchor>
                  </PersonLine>
                ),
              },
              { label: t('people.fields.job_title'), cell: ({ jobTitle }) => jobTitle },
              { label: t('people.fields.department'), cell: ({ department }) => department?.name },
              { label: t('people.fields.manager'), cell: ({ manager }) => manager?.name },
              {
                label: t('people.fields.status'),
                cell: ({ status }) => (
                  <Badge color={statusColours[status]}>{t(`people.statuses.${status}`)}</Badge>
                ),
              },
            ]}
          />
        )}
      </List>
      {openedId > 0 && <PersonDrawer id={openedId} onClose={() => open()} />}
    </Page>
  );
}
