import { Button, Group, Pill, SegmentedControl, Stack, VisuallyHidden } from '@mantine/core';
import { IconBooks, IconLayoutGrid, IconLayoutRows, IconList, IconPlus } from '@tabler/icons-react';
import { useQuery } from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';
import { Link, Navigate, useParams, useSearchParams } from 'react-router';
import { createCard } from '#contract/authoring.ts';
import { listCardFilters, listCards } from '#contract/learning.ts';
import { getSkill } from '#contract/skills.ts';
import { cardStatuses, cardTypes, durationBuckets } from '#rules/cards.ts';
import { paths } from '#rules/paths.ts';
import { CardGrid, cardViews } from '#web/entities/card/CardTile.tsx';
import { languageOptions } from '#web/lib/format.ts';
import { queryOf } from '#web/lib/queries.ts';
import { useCanUse } from '#web/lib/session.ts';
import { useList } from '#web/lib/use-list.ts';
import { List, type Choice } from '#web/ui/List.tsx';
import { Page } from '#web/ui/Page.tsx';
import { LibraryTabs } from './LibraryTabs.tsx';

const curating = { access: ['MANAGE_CONTENT'], feature: 'core' } as const;
const viewIcons = { tile: IconLayoutGrid, bigcard: IconLayoutRows, listview: IconList };

export default function LibraryPage() {
  const { filter } = useParams();
  if (!filter || filter === 'mine') return <Library isMine={filter === 'mine'} />;
  const cardType = cardTypes.find((type) => type === filter);
  return <Navigate to={paths.library + (cardType ? `?cardType=${cardType}` : '')} replace />;
}

function Library({ isMine }: { isMine: boolean }) {
  const { t } = useTranslation();
  const canUse = useCanUse();
  const [params] = useSearchParams();
  const view = cardViews.find((name) => name === params.get('view')) ?? 'tile';
  const list = useList(listCards, { pageSize: 12, author: isMine ? 'mine' : undefined });
  const { skillId } = list.values;
  const choices = useChoices(isMine);
  const create = canUse(createCard) && (
    <Button component={Link} to={paths.newCard} leftSection={<IconPlus size={16} aria-hidden />}>
      {t('content.create')}
    </Button>
  );

  return (
    <Page title={t('nav.library')} description={t('content.libraryText')} actions={create}>
      <Stack>
        <Group justify="space-between" gap="xs">
          <LibraryTabs />
          <SegmentedControl
            size="xs"
            aria-label={t('content.view')}
            value={view}
            onChange={(next) => list.set({ view: next === 'tile' ? null : next })}
            data={cardViews.map((value) => {
              const Picture = viewIcons[value];
              const label = (
                <span title={t(`content.views.${value}`)}>
                  <Picture size={18} display="block" aria-hidden />
                  <VisuallyHidden>{t(`content.views.${value}`)}</VisuallyHidden>
                </span>
              );
              return { value, label };
            })}
          />
        </Group>
        {typeof skillId === 'number' && (
          <SkillFilter id={skillId} onRemove={() => list.set({ skillId: null })} />
        )}
        <List
          list={list}
          search={t('content.search')}
          choices={choices}
          // Deleted cards are found only through the filter.
          keepsChoices={isMine}
          empty={{
            icon: IconBooks,
            title: t(isMine ? 'content.emptyMine' : 'content.empty'),
            text: t('content.emptyText'),
            action: create,
          }}
        >
          {(cards) => <CardGrid cards={cards} view={view} />}
        </List>
      </Stack>
    </Page>
  );
}

function useChoices(isMine: boolean): Choice[] {
  const { t } = useTranslation();
  const curates = useCanUse()(curating);
  const { languages = [], providers = [] } = useQuery(queryOf(listCardFilters, {})).data ?? {};
  const statuses = cardStatuses.filter((status) => isMine || (curates && status !== 'published'));

  const choices: Choice[] = [
    {
      name: 'cardType',
      label: t('content.type'),
      options: [
        ['', t('content.anyType')],
        ...cardTypes.map((type) => [type, t(`content.types.${type}`)] as const),
      ],
    },
    {
      name: 'duration',
      label: t('content.length'),
      options: [
        ['', t('content.anyLength')],
        ...durationBuckets.map((bucket) => [bucket, t(`content.buckets.${bucket}`)] as const),
      ],
    },
    {
      name: 'language',
      label: t('content.language'),
      options: [
        ['', t('content.anyLanguage')],
        ...languageOptions(languages.length > 1 ? languages : []).map(
          ({ value, label }) => [value, label] as const,
        ),
      ],
    },
    {
      name: 'provider',
      label: t('content.provider'),
      options: [['', t('content.anyProvider')], ...providers.map((name) => [name, name] as const)],
    },
    {
      name: 'status',
      label: t('content.status'),
      options: [
        ['', t(isMine ? 'list.anyStatus' : 'content.statuses.published')],
        ...statuses.map((status) => [status, t(`content.statuses.${status}`)] as const),
      ],
    },
    {
      name: 'sort',
      label: t('list.sort'),
      options: [
        ['newest', t('list.newest')],
        ['title', t('list.byTitle')],
        ['shortest', t('content.shortest')],
      ],
    },
  ];
  return choices.filter(({ options }) => options.length > 1);
}

function SkillFilter({ id, onRemove }: { id: number; onRemove: () => void }) {
  const { t } = useTranslation();
  const { data } = useQuery(queryOf(getSkill, { id }));
  return (
    <div>
      <Pill
        size="md"
        withRemoveButton
        onRemove={onRemove}
        removeButtonProps={{ 'aria-label': t('list.clear'), 'aria-hidden': false, tabIndex: 0 }}
      >
        {t('content.teachesSkill', { skill: data?.name ?? '' })}
      </Pill>
    </div>
  );
}
