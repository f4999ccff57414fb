import { Button, Pill, Stack } from '@mantine/core';
import { IconBooks, IconPlus } from '@tabler/icons-react';
import { useQuery } from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';
import { Link, useLocation } from 'react-router';
import { cardStatuses, cardTypes, createCard } from '#contract/content.ts';
import { listCards } from '#contract/learning.ts';
import { getSkill } from '#contract/skills.ts';
import { paths } from '#rules/paths.ts';
import { CardGrid } from '#web/entities/card/CardTile.tsx';
import { queryOf } from '#web/lib/queries.ts';
import { useCanUse } from '#web/lib/session.ts';
import { useList } from '#web/lib/use-list.ts';
import { LinkTabs } from '#web/ui/LinkTabs.tsx';
import { List, type Choice } from '#web/ui/List.tsx';
import { Page } from '#web/ui/Page.tsx';

const minePath = `${paths.library}/mine`;
const curating = { access: ['MANAGE_CONTENT'], feature: 'core' } as const;

export default function LibraryPage() {
  const { t } = useTranslation();
  const canUse = useCanUse();
  const isMine = useLocation().pathname === minePath;
  const list = useList(listCards, { pageSize: 12, author: isMine ? 'mine' : undefined });
  const { skillId } = list.values;
  const statuses: Choice = {
    name: 'status',
    label: t('content.status'),
    options: [
      ['', t(isMine ? 'list.anyStatus' : 'content.statuses.published')],
      ...cardStatuses
        .filter((status) => isMine || status !== 'published')
        .map((status) => [status, t(`content.statuses.${status}`)] as const),
    ],
  };
  const create = canUse(createCard) && (
    <Button component={Link} to={paths.newCard} leftSection={<IconPlus size={16} aria-hidden />}>
      {t('content.create')}
    </Button>
  );

  return (
    <Page title={t('nav.library')} description={t('content.libraryText')} actions={create}>
      <Stack>
        <LinkTabs
          label={t('nav.library')}
          tabs={[
            { to: paths.library, label: t('content.all') },
            { to: minePath, label: t('content.mine') },
          ]}
        />
        {typeof skillId === 'number' && (
          <SkillFilter id={skillId} onRemove={() => list.set({ skillId: null })} />
        )}
        <List
          list={list}
          search={t('content.search')}
          choices={[
            {
              name: 'cardType',
              label: t('content.type'),
              options: [
                ['', t('content.anyType')],
                ...cardTypes.map((type) => [type, t(`content.types.${type}`)] as const),
              ],
            },
            ...(isMine || canUse(curating) ? [statuses] : []),
            {
              name: 'sort',
              label: t('list.sort'),
              options: [
                ['newest', t('list.newest')],
                ['title', t('list.byTitle')],
              ],
            },
          ]}
          empty={{
            icon: IconBooks,
            title: t(isMine ? 'content.emptyMine' : 'content.empty'),
            text: t('content.emptyText'),
            action: create,
          }}
        >
          {(cards) => <CardGrid cards={cards} />}
        </List>
      </Stack>
    </Page>
  );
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
