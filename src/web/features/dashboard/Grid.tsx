import { VisuallyHidden } from '@mantine/core';
import {
  IconAlertTriangle,
  IconBeach,
  IconCircleCheck,
  IconCircleDashed,
  IconCircleMinus,
  IconCircleX,
  IconLayoutGrid,
  IconProgress,
} from '@tabler/icons-react';
import { useTranslation } from 'react-i18next';
import { getTeamGrid, gridWidth, type GridCell } from '#contract/dashboard.ts';
import { PersonLine } from '#web/entities/person/Person.tsx';
import { MemberLink } from '#web/entities/team/parts.tsx';
import { formatDay } from '#web/lib/format.ts';
import { useList } from '#web/lib/use-list.ts';
import { List, type Choice } from '#web/ui/List.tsx';
import { Section } from '#web/ui/Page.tsx';
import { Empty } from '#web/ui/states.tsx';
import { PeopleGrid, StateCell } from './PeopleGrid.tsx';

/** Each has a shape and a word besides its colour. */
const looks = {
  overdue: { colour: 'red', Picture: IconAlertTriangle },
  not_started: { colour: 'gray', Picture: IconCircleDashed },
  in_progress: { colour: 'blue', Picture: IconProgress },
  completed: { colour: 'green', Picture: IconCircleCheck },
  missed: { colour: 'orange', Picture: IconCircleX },
  excused: { colour: 'gray', Picture: IconBeach },
  exempt: { colour: 'gray', Picture: IconCircleMinus },
};

export function Grid() {
  const { t } = useTranslation();
  const list = useList(getTeamGrid, { pageSize: 15 });
  const { requirements = [], requirementCount } = list.query.data ?? {};
  const empty = {
    icon: IconLayoutGrid,
    title: t('dashboard.grid.empty'),
    text: t('dashboard.grid.emptyText'),
  };
  const choices: Choice[] = [
    {
      name: 'show',
      label: t('list.show'),
      options: [
        ['', t('dashboard.grid.show.all')],
        ['overdue', t('dashboard.grid.show.overdue')],
        ['open', t('dashboard.grid.show.open')],
      ],
    },
    {
      name: 'sort',
      label: t('list.sort'),
      options: [
        ['overdue', t('dashboard.grid.byOverdue')],
        ['name', t('list.byName')],
      ],
    },
  ];

  return (
    <Section title={t('dashboard.grid.title')}>
      <List list={list} search={t('dashboard.grid.search')} choices={choices} empty={empty}>
        {(items) => (
          <>
            {requirementCount === 0 && <Empty {...empty} />}
            <PeopleGrid
              texts="dashboard.grid"
              across={Number(list.values.across)}
              width={gridWidth}
              count={requirementCount ?? 0}
              columns={requirements.map(({ id, title, required, completed }) => ({
                id,
                title,
                share: required > 0 ? completed / required : 0,
                detail: t('dashboard.doneOf', { done: completed, all: required }),
              }))}
              rows={items.map(({ person, overdue, cells }) => ({
                id: person.id,
                heading: (
                  <PersonLine
                    name={person.name}
                    detail={
                      [
                        person.isOnLeave && t('dashboard.onLeave'),
                        overdue > 0 && t('dashboard.grid.overdue', { count: overdue }),
                      ].find((detail) => detail !== false) ?? person.jobTitle
                    }
                  >
                    <MemberLink person={person} />
                  </PersonLine>
                ),
                cell: (id) => <Cell cell={cells.find(({ cardId }) => cardId === id)} />,
              }))}
            />
          </>
        )}
      </List>
    </Section>
  );
}

function Cell({ cell }: { cell: GridCell | undefined }) {
  const { t } = useTranslation();
  if (!cell) return <VisuallyHidden>{t('dashboard.grid.notAssigned')}</VisuallyHidden>;
  const { state, dueDate } = cell;
  const isOpen = ['overdue', 'not_started', 'in_progress'].includes(state);
  return (
    <StateCell {...looks[state]} detail={isOpen && dueDate && formatDay(dueDate)}>
      {t(`learning.states.${state}`)}
    </StateCell>
  );
}
