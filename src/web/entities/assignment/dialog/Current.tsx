import { Anchor, Box, Card, Group, Input, Stack, Text } from '@mantine/core';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { listAssignments, listTeamAssignments } from '#contract/assignments.ts';
import type { Endpoint, InputOf } from '#contract/endpoint.ts';
import { listGivenShares } from '#contract/sharing.ts';
import { limits } from '#rules/limits.ts';
import { paths } from '#rules/paths.ts';
import { PersonLine } from '#web/entities/person/Person.tsx';
import { formatDay } from '#web/lib/format.ts';
import { queryOf } from '#web/lib/queries.ts';
import { useSignedIn } from '#web/lib/session.ts';
import { DataTable } from '#web/ui/DataTable.tsx';
import { Pager } from '#web/ui/Pager.tsx';
import { Loaded } from '#web/ui/states.tsx';
import { DutyBadge } from '../badges.tsx';
import { GivenShares } from '../GivenShares.tsx';
import { PriorityBadge } from '../PriorityBadge.tsx';
import { useMayAssign } from '../use-may-assign.ts';
import { audienceText, timingText } from '../wording.ts';

const pageSize = 5;

/** A dialog keeps its page to itself, and out of the address. */
function usePages<E extends Endpoint>(endpoint: E, input: InputOf<E>) {
  const [page, setPage] = useState(1);
  const query = useQuery({
    ...queryOf(endpoint, { ...input, page, pageSize }),
    placeholderData: keepPreviousData,
  });
  return { query, page, setPage };
}

interface PagedProps<Item> {
  title: string;
  emptyText: string;
  pages: {
    query: Parameters<typeof Loaded<{ items: Item[]; total: number }>>[0]['query'];
    page: number;
    setPage: (page: number) => void;
  };
  children: (items: Item[]) => ReactNode;
}

function Paged<Item>({ title, emptyText, pages, children }: PagedProps<Item>) {
  const { query, page, setPage } = pages;
  return (
    <Stack gap={6}>
      <Input.Label labelElement="div">{title}</Input.Label>
      <Loaded query={query}>
        {({ items, total }) => (
          <>
            {items.length > 0 && children(items)}
            {total === 0 && (
              <Text size="sm" c="dimmed">
                {emptyText}
              </Text>
            )}
            <Pager
              total={Math.max(Math.ceil(total / pageSize), page)}
              siblings={0}
              value={page}
              onChange={setPage}
            />
          </>
        )}
      </Loaded>
    </Stack>
  );
}

export function CurrentlyShared({ cardId }: { cardId: number }) {
  const { t } = useTranslation();
  const pages = usePages(listGivenShares, { cardId });
  return (
    <Paged title={t('assigning.share.yours')} emptyText={t('assigning.share.none')} pages={pages}>
      {(items) => <GivenShares items={items} />}
    </Paged>
  );
}

export function CurrentlyAssigned({ cardId }: { cardId: number }) {
  const { t } = useTranslation();
  const { administers, toPeople } = useMayAssign();
  const pages = usePages(listAssignments, { cardId });
  return (
    <Stack>
      <Paged
        title={t(administers ? 'nav.assignments' : 'assigning.yours')}
        emptyText={t('assigning.noneOfThis')}
        pages={pages}
      >
        {(items) => (
          <Card padding={0} className="divided">
            {items.map((assignment) => (
              <Group key={assignment.id} px="md" py="sm" gap="xs" wrap="nowrap">
                <Box flex={1} miw={0}>
                  <Anchor
                    component={Link}
                    to={paths.givenAssignment(assignment.id, administers)}
                    size="sm"
                    fw={600}
                  >
                    {' '}
                    {audienceText(assignment)}
                  </Anchor>
                  <Text size="xs" c="dimmed">
                    {t('assignments.typeAndAssigner', {
                      type: timingText(assignment),
                      name: assignment.assignedBy.name,
                    })}
                  </Text>
                </Box>
                <PriorityBadge priority={assignment.priority} />
              </Group>
            ))}
          </Card>
        )}
      </Paged>
      {toPeople && <Holders cardId={cardId} />}
    </Stack>
  );
}

function Holders({ cardId }: { cardId: number }) {
  const { t } = useTranslation();
  const { permissions } = useSignedIn().user;
  const isWide =
    permissions.includes('MANAGE_ASSIGNMENTS') || permissions.includes('MANAGE_UNIT_ASSIGNMENTS');
  const pages = usePages(listTeamAssignments, { cardId, people: isWide ? 'everyone' : 'all' });
  return (
    <Paged title={t('assigning.holders')} emptyText={t('assigning.noHolders')} pages={pages}>
      {(items) => (
        <Card padding={0} className="divided">
          {items.map(({ id, person, state, due }) => (
            <Group key={id} px="md" py={8} justify="space-between" wrap="nowrap">
              <PersonLine
                name={person.name}
                detail={due && t('assignments.due', { date: formatDay(due.day) })}
              />
              <DutyBadge state={state} />
            </Group>
          ))}
        </Card>
      )}
    </Paged>
  );
}

export function CurrentlyRecurring({ cardId }: { cardId: number }) {
  const { t } = useTranslation();
  const { administers } = useMayAssign();
  const { data } = useQuery(
    queryOf(listAssignments, { cardId, kind: 'recurring', pageSize: limits.pageSize }),
  );
  if (!data?.total) return null;
  const day = (date: string | null | undefined) => (date ? formatDay(date) : t('assigning.noEnd'));
  return (
    <Stack gap={6}>
      <Input.Label labelElement="div">{t('assigning.alreadyRecurring')}</Input.Label>
      <DataTable
        rows={data.items}
        columns={[
          {
            label: t('assigning.name'),
            cell: (row) => (
              <Anchor component={Link} to={paths.givenAssignment(row.id, administers)} size="sm">
                {' '}
                {audienceText(row)}
              </Anchor>
            ),
          },
          { label: t('assigning.assignor'), cell: (row) => row.assignedBy.name },
          { label: t('assigning.frequency'), cell: timingText },
          { label: t('assigning.startDate'), cell: (row) => day(row.recurrence?.startDate) },
          { label: t('assignments.dueDate'), cell: (row) => day(row.dueDate) },
          { label: t('assigning.endDate'), cell: (row) => day(row.recurrence?.endDate) },
        ]}
      />
    </Stack>
  );
}
