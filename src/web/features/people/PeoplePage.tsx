import { Anchor, Badge, Button } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { IconPlus, IconUpload, IconUsers } from '@tabler/icons-react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { urlOf } from '#contract/endpoint.ts';
import { exportPeople, listPeople } from '#contract/people.ts';
import { paths } from '#rules/paths.ts';
import { personStatuses } from '#rules/people.ts';
import { PeopleAdminPage } from '#web/entities/person/PeopleAdminPage.tsx';
import { PersonLine } from '#web/entities/person/Person.tsx';
import { useCanUse } from '#web/lib/session.ts';
import { useList } from '#web/lib/use-list.ts';
import { useOpened } from '#web/lib/use-opened.ts';
import { DataTable } from '#web/ui/DataTable.tsx';
import { DownloadLinks } from '#web/ui/DownloadLinks.tsx';
import { List } from '#web/ui/List.tsx';
import { PeopleFilters } from './PeopleFilters.tsx';
import { PersonDialog } from './PersonDialog.tsx';
import { PersonDrawer } from './PersonDrawer.tsx';

const statusColours = { active: 'green', on_leave: 'orange', left: 'gray' };

export default function PeoplePage() {
  const { t } = useTranslation();
  const list = useList(listPeople, {});
  const [openedId, open] = useOpened('person');
  const [isAdding, adding] = useDisclosure();
  const hasEveryone = useCanUse()(exportPeople);

  return (
    <PeopleAdminPage
      title={t('nav.people')}
      description={t(hasEveryone ? 'people.text' : 'people.unitText')}
      actions={
        <>
          {hasEveryone && <FileActions />}
          <Button leftSection={<IconPlus size={16} aria-hidden />} onClick={adding.open}>
            {t('people.add')}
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
        filters={<PeopleFilters list={list} />}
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
              {
                label: t('people.fields.job_title'),
                cell: ({ jobTitle }) => jobTitle && <bdi>{jobTitle}</bdi>,
              },
              {
                label: t('people.fields.department'),
                cell: ({ department }) => department?.name,
              },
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
      {openedId > 0 && <PersonDrawer key={openedId} id={openedId} onClose={() => open()} />}
      {isAdding && <PersonDialog onClose={adding.close} onAdded={open} />}
    </PeopleAdminPage>
  );
}

function FileActions() {
  const { t } = useTranslation();
  return (
    <>
      <DownloadLinks downloads={[{ label: t('people.export'), href: urlOf(exportPeople, {}) }]} />
      <Button
        component={Link}
        to={paths.peopleImports}
        variant="default"
        leftSection={<IconUpload size={16} aria-hidden />}
      >
        {t('imports.title')}
      </Button>
    </>
  );
}
