import { Text } from '@mantine/core';
import { useTranslation } from 'react-i18next';
import { type ManagedSkill, mergeSkill, retireSkill } from '#contract/taxonomy-editing.ts';
import { confirmDone } from '#web/lib/queries.ts';
import { useApiForm } from '#web/lib/use-api-form.ts';
import { FormDialog } from '#web/ui/FormDialog.tsx';
import type { Pickable } from '#web/ui/SearchPicker.tsx';
import { RoomForOptions } from '../form-parts.tsx';
import { SkillsPicker } from './SkillsPicker.tsx';

interface Props {
  skill: ManagedSkill;
  onClose: () => void;
}

function Usage({ skill: { people, roles } }: Pick<Props, 'skill'>) {
  const { t } = useTranslation();
  return (
    <Text size="sm" fw={600}>
      {t('taxonomy.skill.usage', { people, roles })}
    </Text>
  );
}

const noneChosen: Pickable<number>[] = [];

export function MergeDialog({ skill, onClose }: Props) {
  const { t } = useTranslation();
  const { id, name } = skill;
  const form = useApiForm(mergeSkill, {
    initialValues: { intoId: noneChosen },
    toInput: ({ intoId }) => ({ id, intoId: intoId[0]?.id ?? 0 }),
    onSuccess() {
      const [into] = form.fields.getValues().intoId;
      confirmDone(t('taxonomy.skill.merged', { name, into: into?.name ?? '' }));
      onClose();
    },
  });
  const { values, errors, setFieldValue } = form.fields;
  return (
    <FormDialog
      isDestructive
      title={t('taxonomy.skill.mergeTitle', { name })}
      form={form}
      submitLabel={t('taxonomy.skill.merge')}
      onClose={onClose}
    >
      <Text size="sm">{t('taxonomy.skill.mergeText', { name })}</Text>
      <Usage skill={skill} />
      <RoomForOptions>
        <SkillsPicker
          ownId={id}
          label={t('taxonomy.skill.mergeInto')}
          error={
            errors.intoId && values.intoId.length === 0 ? t('fieldErrors.required') : errors.intoId
          }
          chosen={values.intoId}
          onChange={(chosen) => setFieldValue('intoId', chosen.slice(-1))}
        />
      </RoomForOptions>
    </FormDialog>
  );
}

export function RetireDialog({ skill, onClose }: Props) {
  const { t } = useTranslation();
  const { id, name } = skill;
  const form = useApiForm(retireSkill, {
    initialValues: {},
    toInput: () => ({ id }),
    onSuccess() {
      confirmDone(t('taxonomy.skill.retired', { name }));
      onClose();
    },
  });
  return (
    <FormDialog
      isDestructive
      title={t('taxonomy.skill.retireTitle', { name })}
      form={form}
      submitLabel={t('taxonomy.skill.retire')}
      onClose={onClose}
    >
      <Text size="sm">{t('taxonomy.skill.retireText')}</Text>
      <Usage skill={skill} />
    </FormDialog>
  );
}
