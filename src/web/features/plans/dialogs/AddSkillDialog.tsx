import { Checkbox, Group, NativeSelect, type NativeSelectProps, Stack, Text } from '@mantine/core';
import { useTranslation } from 'react-i18next';
import { changePlan, type PlanGap, type PlannedSkill, type PlanStep } from '#contract/plans.ts';
import { defaultPhase, skillsOf, takesSkills } from '#rules/plans.ts';
import { middleLevel } from '#rules/skill-level.ts';
import { LevelSelect, useLevels } from '#web/entities/skill/levels.tsx';
import { SkillPicker } from '#web/entities/skill/SkillPicker.tsx';
import { formatNumber } from '#web/lib/format.ts';
import { useApiForm } from '#web/lib/use-api-form.ts';
import { FormDialog } from '#web/ui/FormDialog.tsx';
import type { StepProps } from '../step/step-props.ts';

type Props = StepProps & { onClose: () => void };

interface Chosen {
  id: number;
  name: string;
  level: number;
}

/** Its value is a phase's number, or empty for a new one. */
function PhaseSelect({ step: { phases }, ...select }: NativeSelectProps & { step: PlanStep }) {
  const { t } = useTranslation();
  const options = phases.flatMap((one, index) =>
    takesSkills(phases, one)
      ? { value: String(one.phase), label: t('plans.phase', { number: index + 1 }) }
      : [],
  );
  return (
    <NativeSelect
      label={t('plans.addSkill.phase')}
      data={[...options, { value: '', label: t('plans.addSkill.newPhase') }]}
      {...select}
    />
  );
}

function useSkillsForm(
  { plan, step, onClose }: Props,
  phase: number | undefined,
  skills: Chosen[],
) {
  return useApiForm(changePlan, {
    initialValues: { phase: String(phase ?? ''), skills },
    toInput: (values) => ({
      id: plan.id,
      change: {
        type: 'addSkills' as const,
        roleId: step.role.id,
        phase: Number(values.phase) || null,
        skills: values.skills,
      },
    }),
    fieldOf: (path) => path.split('.')[1] ?? '',
    onSuccess: onClose,
  });
}

export function AddSkillDialog(props: Props) {
  const { t } = useTranslation();
  const { step, onClose } = props;
  const { nameOf, levels } = useLevels();
  const form = useSkillsForm(props, defaultPhase(step.phases)?.phase, []);
  const { skills } = form.fields.values;
  const setSkills = (list: Chosen[]) => form.fields.setFieldValue('skills', list);
  const others = (id: number) => skills.filter((one) => one.id !== id);
  const offered = (gaps: PlanGap[]) => gaps.filter(({ isAlreadyInStep }) => !isAlreadyInStep);
  const groups = [
    ['missing', offered(step.missingSkills)],
    ['optional', offered(step.optionalSkills)],
  ] as const;
  const gapOf = (id: number) =>
    groups.flatMap(([, gaps]) => gaps).find(({ skill }) => skill.id === id);
  const planned = skillsOf(step).filter(({ state }) => state === 'open');

  return (
    <FormDialog
      title={t('plans.addSkill.title')}
      form={form}
      submitLabel={t('plans.addSkill.submit')}
      onClose={onClose}
    >
      {groups.map(
        ([name, gaps]) =>
          gaps.length > 0 && (
            <Stack key={name} component="fieldset" gap="xs" m={0} p={0} bd={0}>
              <Text component="legend" size="sm" fw={600} mb="xs" p={0}>
                {t(`plans.addSkill.${name}`)}
              </Text>
              {gaps.map(({ skill, level, points }) => (
                <Checkbox
                  key={skill.id}
                  label={<bdi>{skill.name}</bdi>}
                  description={t(points > 0 ? 'plans.addSkill.adds' : 'plans.skill.aim', {
                    to: nameOf(level),
                    points: formatNumber(points),
                  })}
                  checked={skills.some(({ id }) => id === skill.id)}
                  onChange={({ currentTarget: { checked } }) =>
                    setSkills(checked ? [...skills, { ...skill, level }] : others(skill.id))
                  }
                />
              ))}
            </Stack>
          ),
      )}
      <SkillPicker
        label={t('plans.addSkill.other')}
        error={form.fields.errors.skills && t('plans.addSkill.chooseOne')}
        chosenIds={[...skills.map(({ id }) => id), ...planned.map(({ skill }) => skill.id)]}
        onPick={({ id, name }) =>
          setSkills([
            ...skills,
            { id, name, level: gapOf(id)?.level ?? middleLevel(levels.length) },
          ])
        }
      />
      {skills
        .filter(({ id }) => !gapOf(id))
        .map((skill) => (
          <Group key={skill.id} justify="space-between" wrap="nowrap">
            <Checkbox
              checked
              label={<bdi>{skill.name}</bdi>}
              onChange={() => setSkills(others(skill.id))}
            />
            <LevelSelect
              aria-label={t('plans.addSkill.levelOf', { name: skill.name })}
              value={skill.level}
              onChange={(level) =>
                setSkills(skills.map((one) => (one === skill ? { ...one, level } : one)))
              }
            />
          </Group>
        ))}
      <PhaseSelect step={step} {...form.fields.getInputProps('phase')} />
    </FormDialog>
  );
}

export function MoveSkillDialog(props: Props & { planned: PlannedSkill; from: number }) {
  const { t } = useTranslation();
  const { skill, level } = props.planned;
  const form = useSkillsForm(props, props.from, [{ ...skill, level }]);
  return (
    <FormDialog
      title={t('plans.moveSkill.title', { name: skill.name })}
      form={form}
      submitLabel={t('plans.moveSkill.submit')}
      onClose={props.onClose}
    >
      <PhaseSelect step={props.step} data-autofocus {...form.fields.getInputProps('phase')} />
    </FormDialog>
  );
}
