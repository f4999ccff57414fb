import { Badge, Button, Group } from '@mantine/core';
import { IconPlus, IconSparkles } from '@tabler/icons-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { declareSkill, listMySkills } from '#contract/skills.ts';
import { EvidenceList } from '#web/entities/skill/EvidenceList.tsx';
import { NamedLevel, useLevels } from '#web/entities/skill/levels.tsx';
import { OwnLevelSelect } from '#web/entities/skill/OwnLevelSelect.tsx';
import { SkillLink } from '#web/entities/skill/SkillLink.tsx';
import { SkillTabs } from '#web/entities/skill/SkillTabs.tsx';
import { TaxonomyCredit } from '#web/entities/skill/TaxonomyCredit.tsx';
import { useCanUse } from '#web/lib/session.ts';
import { useList } from '#web/lib/use-list.ts';
import { DataTable } from '#web/ui/DataTable.tsx';
import { List } from '#web/ui/List.tsx';
import { Page } from '#web/ui/Page.tsx';
import { AddSkillDialog } from './AddSkillDialog.tsx';
import { ListingSwitch } from './ListingSwitch.tsx';

export default function MySkillsPage() {
  const { t } = useTranslation();
  const canUse = useCanUse();
  const list = useList(listMySkills, { sort: 'name', pageSize: 50 });
  // Waited for here, or the page would be drawn and then vanish while its skills load their levels.
  useLevels();
  const [isAdding, setAdding] = useState(false);
  const add = canUse(declareSkill) && (
    <Button leftSection={<IconPlus size={16} aria-hidden />} onClick={() => setAdding(true)}>
      {t('skills.add')}
    </Button>
  );

  return (
    <Page title={t('nav.mySkills')} description={t('skills.text')} actions={add}>
      <SkillTabs />
      <List
        list={list}
        search={t('skills.searchMine')}
        choices={[
          {
            name: 'sort',
            label: t('list.sort'),
            options: [
              ['name', t('list.byName')],
              ['recent', t('list.recent')],
            ],
          },
        ]}
        empty={{
          icon: IconSparkles,
          title: t('skills.empty'),
          text: t('skills.emptyText'),
          action: add,
        }}
      >
        {(skills) => (
          <>
            <DataTable
              rows={skills}
              columns={[
                {
                  label: t('skills.skill'),
                  cell: (skill) => (
                    <Group gap={6}>
                      <SkillLink skill={skill} />
                      {skill.isRetired && <Badge color="gray">{t('skillPage.retiredMark')}</Badge>}
                    </Group>
                  ),
                },
                {
                  label: t('skills.level'),
                  cell: ({ level }) => <NamedLevel level={level} />,
                },
                {
                  label: t('skills.evidenceTitle'),
                  cell: ({ evidence }) => (
                    <div>
                      <EvidenceList evidence={evidence} />
                    </div>
                  ),
                },
                {
                  label: t('skills.ownLevel'),
                  cell: (skill) => <OwnLevelSelect skill={skill} evidence={skill.evidence} />,
                },
              ]}
            />
            <TaxonomyCredit sources={skills.map(({ source }) => source)} />
          </>
        )}
      </List>
      <ListingSwitch />
      {isAdding && <AddSkillDialog onClose={() => setAdding(false)} />}
    </Page>
  );
}
