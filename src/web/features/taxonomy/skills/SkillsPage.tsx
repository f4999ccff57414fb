import { Stack, Text } from '@mantine/core';
import { IconSitemap } from '@tabler/icons-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { listManagedSkills, type ManagedSkill, restoreSkill } from '#contract/taxonomy-editing.ts';
import { SkillLink } from '#web/entities/skill/SkillLink.tsx';
import { TaxonomyAdminPage } from '#web/entities/skill/TaxonomyAdminPage.tsx';
import { TaxonomyCredit } from '#web/entities/skill/TaxonomyCredit.tsx';
import { formatNumber } from '#web/lib/format.ts';
import { confirmDone, useAction } from '#web/lib/queries.ts';
import { useList } from '#web/lib/use-list.ts';
import { DataTable } from '#web/ui/DataTable.tsx';
import { List } from '#web/ui/List.tsx';
import { AddButton, ImportButton, Narrowed, RowMenu } from '../list-parts.tsx';
import { useSources } from '../sources.tsx';
import { MergeDialog, RetireDialog } from './EndingDialogs.tsx';
import { EditSkill, SkillDialog } from './SkillDialog.tsx';

type Opened = { kind: 'edit' | 'merge' | 'retire'; skill: ManagedSkill } | { kind: 'add' };

const states = ['active', 'duplicate', 'retired', 'merged'] as const;

export default function SkillsPage() {
  const { t } = useTranslation();
  const list = useList(listManagedSkills, {});
  const sources = useSources();
  const [opened, open] = useState<Opened>();
  const close = () => open(undefined);

  return (
    <TaxonomyAdminPage
      actions={<AddButton label={t('taxonomy.skill.add')} onClick={() => open({ kind: 'add' })} />}
    >
      <Stack>
        {list.chosenNames.includes('categoryId') && (
          <Narrowed
            text={t('taxonomy.skill.inCategory')}
            onClear={() => list.set({ categoryId: null })}
          />
        )}
        <List
          list={list}
          keepsChoices
          search={t('skills.search')}
          choices={[
            {
              name: 'state',
              label: t('taxonomy.status'),
              options: states.map((state) => [state, t(`taxonomy.skill.states.${state}`)]),
            },
            sources.choice,
          ]}
          empty={{
            icon: IconSitemap,
            title: t('taxonomy.empty'),
            text: t('taxonomy.emptyText'),
            action: <ImportButton />,
          }}
        >
          {(skills) => (
            <>
              <DataTable
                rows={skills}
                columns={[
                  { label: t('skills.skill'), cell: (skill) => <Name skill={skill} /> },
                  { label: t('taxonomy.category'), cell: ({ category }) => category },
                  {
                    label: t('taxonomy.source'),
                    width: 100,
                    cell: ({ source }) => sources.nameOf(source),
                  },
                  { label: t('taxonomy.people'), cell: ({ people }) => formatNumber(people) },
                  {
                    label: t('taxonomy.roles'),
                    width: 100,
                    cell: ({ roles }) => formatNumber(roles),
                  },
                  {
                    label: t('list.actions'),
                    isLabelHidden: true,
                    cell: (skill) => !skill.mergedInto && <Actions skill={skill} open={open} />,
                  },
                ]}
              />
              <TaxonomyCredit sources={skills.map(({ source }) => source)} />
            </>
          )}
        </List>
      </Stack>
      {opened?.kind === 'add' && <SkillDialog onClose={close} />}
      {opened?.kind === 'edit' && <EditSkill skill={opened.skill} onClose={close} />}
      {opened?.kind === 'merge' && <MergeDialog skill={opened.skill} onClose={close} />}
      {opened?.kind === 'retire' && <RetireDialog skill={opened.skill} onClose={close} />}
    </TaxonomyAdminPage>
  );
}

function Name({ skill }: { skill: ManagedSkill }) {
  const { t } = useTranslation();
  if (!skill.mergedInto) return <SkillLink skill={skill} />;
  return (
    <>
      <Text size="sm" fw={600}>
        <bdi>{skill.name}</bdi>
      </Text>
      <Text size="xs" c="dimmed">
        {t('taxonomy.skill.mergedInto', { name: skill.mergedInto.name })}
      </Text>
    </>
  );
}

function Actions({ skill, open }: { skill: ManagedSkill; open: (opened: Opened) => void }) {
  const { t } = useTranslation();
  const { id, name, isRetired } = skill;
  const restore = useAction(restoreSkill, () =>
    confirmDone(t('taxonomy.skill.restored', { name })),
  );
  return (
    <RowMenu
      name={name}
      onEdit={() => open({ kind: 'edit', skill })}
      more={[
        [t('taxonomy.skill.mergeAction'), () => open({ kind: 'merge', skill })],
        isRetired
          ? [t('taxonomy.skill.restore'), () => restore.mutate({ id })]
          : [t('taxonomy.skill.retire'), () => open({ kind: 'retire', skill })],
      ]}
    />
  );
}
