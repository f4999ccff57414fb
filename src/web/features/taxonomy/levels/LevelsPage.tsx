import { Stack, Text } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { listLevels } from '#contract/skills.ts';
import { middleLevel } from '#rules/skill-level.ts';
import { taxonomyLimits } from '#rules/taxonomy.ts';
import { LevelBars } from '#web/entities/skill/levels.tsx';
import { TaxonomyAdminPage } from '#web/entities/skill/TaxonomyAdminPage.tsx';
import { queryOf } from '#web/lib/queries.ts';
import { DataTable } from '#web/ui/DataTable.tsx';
import { Loaded } from '#web/ui/states.tsx';
import { AddButton, RowMenu } from '../list-parts.tsx';
import { type Level, LevelDialog, RemoveLevelDialog } from './LevelDialogs.tsx';

export default function LevelsPage() {
  const { t } = useTranslation();
  const query = useQuery({ ...queryOf(listLevels, {}), staleTime: 0 });
  const levels = query.data?.items ?? [];
  // Each dialog keeps the list as it was shown, and its version with it.
  const [editing, setEditing] = useState<{ levels: Level[]; level?: Level }>();
  const [removing, setRemoving] = useState<{ levels: Level[]; level: Level }>();

  return (
    <TaxonomyAdminPage
      actions={
        query.isSuccess &&
        levels.length < taxonomyLimits.mostLevels && (
          <AddButton label={t('taxonomy.level.add')} onClick={() => setEditing({ levels })} />
        )
      }
    >
      <Loaded query={query}>
        {() => (
          <Stack>
            <Text size="sm" c="dimmed">
              {t('taxonomy.level.text', {
                middle: levels[middleLevel(levels.length) - 1]?.name ?? '',
              })}
            </Text>
            <DataTable
              rows={levels.map((level) => ({ ...level, id: level.level }))}
              columns={[
                {
                  label: t('skills.level'),
                  cell: ({ level, name }) => (
                    <Stack gap={6}>
                      <Text size="sm" fw={600}>
                        <bdi>{name}</bdi>
                      </Text>
                      <LevelBars held={level} />
                    </Stack>
                  ),
                },
                {
                  label: t('taxonomy.description'),
                  cell: ({ description }) => description && <bdi>{description}</bdi>,
                },
                {
                  label: t('list.actions'),
                  isLabelHidden: true,
                  cell: (level) => (
                    <RowMenu
                      name={level.name}
                      onEdit={() => setEditing({ levels, level })}
                      more={
                        levels.length > taxonomyLimits.fewestLevels
                          ? [[t('taxonomy.level.remove'), () => setRemoving({ levels, level })]]
                          : []
                      }
                    />
                  ),
                },
              ]}
            />
          </Stack>
        )}
      </Loaded>
      {editing && <LevelDialog {...editing} onClose={() => setEditing(undefined)} />}
      {removing && <RemoveLevelDialog {...removing} onClose={() => setRemoving(undefined)} />}
    </TaxonomyAdminPage>
  );
}
