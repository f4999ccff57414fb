import { Anchor, Button, Group, Stack, Text, TextInput } from '@mantine/core';
import { useDebouncedValue, useDisclosure } from '@mantine/hooks';
import { IconPlus, IconSearch } from '@tabler/icons-react';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { day } from '#contract/common.ts';
import { listUnits } from '#contract/units.ts';
import { limits } from '#rules/limits.ts';
import { PeopleAdminPage } from '#web/entities/person/PeopleAdminPage.tsx';
import { formatDay, formatNumber } from '#web/lib/format.ts';
import { queryOf } from '#web/lib/queries.ts';
import { useOpened } from '#web/lib/use-opened.ts';
import { DataTable } from '#web/ui/DataTable.tsx';
import { Empty, Loaded } from '#web/ui/states.tsx';
import { AddDialog } from './UnitDialogs.tsx';
import { UnitDrawer } from './UnitDrawer.tsx';
import { UnitTree } from './UnitTree.tsx';
import { UnitTypesDialog } from './UnitTypesDialog.tsx';

export default function UnitsPage() {
  const { t } = useTranslation();
  const [openedId, open] = useOpened('unit');
  const [text, setText] = useState('');
  const [q] = useDebouncedValue(text.trim(), 250);
  const [date, setDate] = useState('');
  const asOf = day.safeParse(date).data;
  const [isAdding, adding] = useDisclosure();
  const [isTyping, typing] = useDisclosure();

  return (
    <PeopleAdminPage
      title={t('units.title')}
      description={t('units.text')}
      actions={
        <>
          <Button variant="default" onClick={typing.open}>
            {t('units.types')}
          </Button>
          <Button leftSection={<IconPlus size={16} aria-hidden />} onClick={adding.open}>
            {t('units.add')}
          </Button>
        </>
      }
    >
      <Stack>
        <Group gap="sm" align="flex-end">
          <TextInput
            type="search"
            aria-label={t('units.search')}
            placeholder={t('units.search')}
            flex="1 1 16rem"
            maxLength={limits.searchText}
            leftSection={<IconSearch size={16} aria-hidden />}
            value={text}
            onChange={(event) => setText(event.currentTarget.value)}
          />
          <TextInput
            type="date"
            label={t('units.asOf')}
            disabled={q !== ''}
            value={date}
            onChange={(event) => setDate(event.currentTarget.value)}
          />
        </Group>
        {asOf && !q && (
          <Group gap="xs">
            <Text component="output" size="sm">
              {t('units.asOfText', { date: formatDay(asOf) })}
            </Text>
            <Anchor component="button" size="sm" onClick={() => setDate('')}>
              {t('units.backToToday')}
            </Anchor>
          </Group>
        )}
        {q && <Matches q={q} onOpen={open} />}
        <div hidden={q !== ''}>
          <UnitTree asOf={asOf} onOpen={open} />
        </div>
      </Stack>
      {openedId > 0 && <UnitDrawer key={openedId} id={openedId} onClose={() => open()} />}
      {isAdding && <AddDialog onClose={adding.close} />}
      {isTyping && <UnitTypesDialog onClose={typing.close} />}
    </PeopleAdminPage>
  );
}

function Matches({ q, onOpen }: { q: string; onOpen: (id: number) => void }) {
  const { t } = useTranslation();
  const query = useQuery({
    ...queryOf(listUnits, { q, pageSize: 50 }),
    placeholderData: keepPreviousData,
  });
  return (
    <Loaded query={query}>
      {({ items, total }) =>
        total === 0 ? (
          <Empty icon={IconSearch} title={t('list.noMatches')} />
        ) : (
          <>
            <DataTable
              rows={items}
              columns={[
                {
                  label: t('people.fields.department'),
                  cell: ({ id, name }) => (
                    <Anchor
                      component="button"
                      size="sm"
                      fw={600}
                      ta="start"
                      dir="auto"
                      onClick={() => onOpen(id)}
                    >
                      {name}
                    </Anchor>
                  ),
                },
                {
                  label: t('units.parent'),
                  cell: ({ ancestors }) => ancestors.map(({ name }) => name).join(' / '),
                },
                { label: t('customFields.type'), cell: ({ type }) => type?.label },
                {
                  label: t('people.fields.status'),
                  cell: ({ status }) => t(`units.statuses.${status}`),
                },
                { label: t('nav.people'), cell: ({ peopleWithin }) => formatNumber(peopleWithin) },
              ]}
            />
            <Text component="output" size="sm" c="dimmed">
              {total > items.length
                ? t('people.firstOf', { shown: items.length, total })
                : t('list.count', { count: total })}
            </Text>
          </>
        )
      }
    </Loaded>
  );
}
