import { Button, Group, Radio, Stack } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';
import { declareSkill, listMySkills } from '#contract/skills.ts';
import { useLevels } from '#web/entities/skill/levels.tsx';
import { SkillPicker } from '#web/entities/skill/SkillPicker.tsx';
import { confirmDone, queryOf } from '#web/lib/queries.ts';
import { useApiForm } from '#web/lib/use-api-form.ts';
import { Dialog } from '#web/ui/Dialog.tsx';
import { Form } from '#web/ui/Form.tsx';

export function AddSkillDialog({ onClose }: { onClose: () => void }) {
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
