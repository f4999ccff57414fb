import { Badge, Box, Card, Group, Text } from '@mantine/core';
import { IconChevronRight, IconHierarchy } from '@tabler/icons-react';
import { keepPreviousData, useInfiniteQuery, useQuery } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { OutputOf } from '#contract/endpoint.ts';
import { listUnitLevel } from '#contract/units.ts';
import { call } from '#web/lib/api.ts';
import { errorText } from '#web/lib/error-text.ts';
import { formatDay } from '#web/lib/format.ts';
import { queryOf } from '#web/lib/queries.ts';
import { Empty, Loaded } from '#web/ui/states.tsx';
import { handleTreeKey } from './tree-keys.ts';
import classes from './UnitTree.module.css';

type Unit = OutputOf<typeof listUnitLevel>['items'][number];

interface TreeProps {
  asOf: string | undefined;
  onOpen: (id: number) => void;
}

/** The organisation, loaded one level at a time. Tab enters it at the top and the arrows move within it. */
export function UnitTree(tree: TreeProps) {
  const { t } = useTranslation();
  const [hasFocus, setFocus] = useState(false);
  const top = useQuery({
    ...queryOf(listUnitLevel, { asOf: tree.asOf, pageSize: 1 }),
    placeholderData: keepPreviousData,
  });
  const empty = tree.asOf
    ? { title: t('units.emptyThen') }
    : { title: t('units.empty'), text: t('units.emptyText') };

  return (
    <Loaded query={top}>
      {({ total }) =>
        total === 0 ? (
          <Empty icon={IconHierarchy} {...empty} />
        ) : (
          <Card padding="xs">
            <div
              role="tree"
              aria-label={t('units.title')}
              tabIndex={hasFocus ? -1 : 0}
              onFocus={({ target, currentTarget }) => {
                setFocus(true);
                if (target === currentTarget)
                  target.querySelector<HTMLElement>('[role=treeitem]')?.focus();
              }}
              onBlur={() => setFocus(false)}
            >
              <Level tree={tree} level={1} />
            </div>
          </Card>
        )
      }
    </Loaded>
  );
}

function Level({ tree, level, parentId }: { tree: TreeProps; level: number; parentId?: number }) {
  const { t } = useTranslation();
  const input = { parentId, asOf: tree.asOf };
  const query = useInfiniteQuery({
    queryKey: [listUnitLevel.name, 'pages', input],
    queryFn: ({ pageParam }) => call(listUnitLevel, { ...input, page: pageParam }),
    initialPageParam: 1,
    getNextPageParam: ({ total }, pages) =>
      pages.flatMap(({ items }) => items).length < total ? pages.length + 1 : undefined,
    placeholderData: keepPreviousData,
  });
  const units = query.data?.pages.flatMap(({ items }) => items) ?? [];
  const note = query.isError
    ? errorText(query.error)
    : query.isPending
      ? t('common.loading')
      : query.hasNextPage && t('units.showMore');

  return (
    <>
      {units.map((unit) => (
        <Branch key={unit.id} tree={tree} level={level} unit={unit} />
      ))}
      {note && (
        <Item
          level={level}
          onChoose={() => void (query.hasNextPage ? query.fetchNextPage() : query.refetch())}
        >
          <Text size="sm" c="dimmed">
            {note}
          </Text>
        </Item>
      )}
    </>
  );
}

function Branch({ tree, level, unit }: { tree: TreeProps; level: number; unit: Unit }) {
  const { t } = useTranslation();
  const [isExpanded, setExpanded] = useState(false);
  const { name, type, status, pending, peopleWithin } = unit;
  const people = peopleWithin ? t('people.count', { count: peopleWithin }) : '';
  const state =
    status === 'active' || pending?.kind === 'open' ? '' : t(`units.statuses.${status}`);
  const change =
    pending &&
    (pending.state === 'failed'
      ? t('units.changeFailed')
      : t(`units.pending.${pending.kind}`, { date: formatDay(pending.effectiveDate) }));

  return (
    <Item
      level={level}
      branch={
        unit.hasChild
          ? {
              isExpanded,
              onToggle: () => setExpanded(!isExpanded),
              items: <Level tree={tree} level={level + 1} parentId={unit.id} />,
            }
          : undefined
      }
      onChoose={() => tree.onOpen(unit.id)}
    >
      <Group gap="xs" flex={1} py={6} miw={0} style={{ rowGap: 2 }}>
        <Text size="sm" fw={600} c={status === 'active' ? undefined : 'dimmed'} dir="auto">
          {name}
        </Text>
        {type && (
          <Text size="xs" c="dimmed" dir="auto">
            {type.label}
          </Text>
        )}
        {state && <Badge color="gray">{state}</Badge>}
        {change && <Badge color={pending.state === 'failed' ? 'red' : 'blue'}>{change}</Badge>}
      </Group>
      <Text size="sm" c="dimmed">
        {people}
      </Text>
    </Item>
  );
}

interface ItemProps {
  level: number;
  branch?: { isExpanded: boolean; onToggle: () => void; items: ReactNode };
  onChoose: () => void;
  children: ReactNode;
}

function Item({ level, branch, onChoose, children }: ItemProps) {
  return (
    <>
      <Box
        role="treeitem"
        className={classes.item}
        style={{ '--level': level }}
        tabIndex={-1}
        aria-level={level}
        aria-expanded={branch?.isExpanded}
        onKeyDown={(event) => handleTreeKey(event, { onToggle: branch?.onToggle, onChoose })}
        onClick={({ target }) => {
          if (branch && target instanceof Element && target.closest(`.${classes.toggle}`))
            branch.onToggle();
          else onChoose();
        }}
      >
        <span className={`${classes.toggle} directional`}>
          {branch && <IconChevronRight size={18} aria-hidden />}
        </span>
        {children}
      </Box>
      {branch?.isExpanded && branch.items}
    </>
  );
}
