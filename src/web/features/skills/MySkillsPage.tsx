import { Badge, Button, Group, Radio, Stack, Text } from '@mantine/core';
import { IconPlus, IconSparkles } from '@tabler/icons-react';
import { useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { declareSkill, listMySkills } from '#contract/skills.ts';
import { EvidenceList } from '#web/entities/skill/EvidenceList.tsx';
import { LevelBars, useLevels } from '#web/entities/skill/levels.tsx';
import { OwnLevelSelect } from '#web/entities/skill/OwnLevelSelect.tsx';
import { SkillLink } from '#web/entities/skill/SkillLink.tsx';
import { SkillPicker } from '#web/entities/skill/SkillPicker.tsx';
import { SkillTabs } from '#web/entities/skill/SkillTabs.tsx';
import { TaxonomyCredit } from '#web/entities/skill/TaxonomyCredit.tsx';
import { confirmDone, queryOf } from '#web/lib/queries.ts';
import { useCanUse } from '#web/lib/session.ts';
import { useApiForm } from '#web/lib/use-api-form.ts';
import { useList } from '#web/lib/use-list.ts';
import { DataTable } from '#web/ui/DataTable.tsx';
import { Dialog } from '#web/ui/Dialog.tsx';
import { Form } from '#web/ui/Form.tsx';
import { List } from '#web/ui/List.tsx';
import { Page } from '#web/ui/Page.tsx';
import { ListingSwitch } from './ListingSwitch.tsx';

export default function MySkillsPage() {
  const { t } = useTranslation();
  const canUse = useCanUse();
  const list = useList(listMySkills, { sort: 'name', pageSize: 50 });
  const { nameOf } = useLevels();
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
                  cell: ({ level }) => (
                    <Group gap="xs" wrap="nowrap">
                      <LevelBars held={level} />
                      <Text size="sm">{nameOf(level)}</Text>
                    </Group>
                  ),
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

function AddSkillDialog({ onClose }: { onClose: () => void }) {
  const { t } = useTranslation();
  const { levels, nameOf } = useLevels();
  const form = useApiForm(declareSkill, {
    initialValues: { skillId: 0, name: '', level: '' },
    toInput: ({ skillId, level }) => ({ skillId, level: Number(level) }),
    onSuccess() {
      confirmDone(t('skills.added', { skill: form.fields.getValues().name }));
      onClose();
    },
  });
  const { skillId, name, level: chosen } = form.fields.values;
  const mine = useQuery({
    ...queryOf(listMySkills, { q: name, pageSize: 200 }),
    enabled: skillId > 0,
  });
  const rated = mine.data?.items.find(({ id }) => id === skillId)?.declaredLevel;

  return (
    <Dialog title={t('skills.add')} onClose={onClose}>
      <Form
        form={form}
        actions={
          <Group justify="flex-end">
            <Button type="submit" disabled={!chosen} loading={form.isPending}>
              {t('skills.addToMine')}
            </Button>
          </Group>
        }
      >
        <SkillPicker
          label={t('skills.skill')}
          data-autofocus
          chosenIds={[]}
          onPick={(skill) => form.fields.setValues({ skillId: skill.id, name: skill.name })}
        />
        {skillId > 0 && (
          <Radio.Group
            label={t('skills.ownLevelIn', { skill: name })}
            description={rated && t('skills.ratedNow', { level: nameOf(rated) })}
            {...form.fields.getInputProps('level')}
          >
            <Stack gap="xs" mt="xs">
              {levels.map((level) => (
                <Radio key={level.level} value={String(level.level)} label={level.name} />
              ))}
            </Stack>
          </Radio.Group>
        )}
      </Form>
    </Dialog>
  );
}
