import { Group, Input, Stack, Text, Textarea } from '@mantine/core';
import { useTranslation } from 'react-i18next';
import type { Application } from '#contract/applications.ts';
import { closeOutParticipant, type Project } from '#contract/projects.ts';
import { LevelSelect } from '#web/entities/skill/levels.tsx';
import { SkillPicker } from '#web/entities/skill/SkillPicker.tsx';
import { confirmDone } from '#web/lib/queries.ts';
import { useApiForm } from '#web/lib/use-api-form.ts';
import { FormDialog } from '#web/ui/FormDialog.tsx';

interface Props {
  project: Project;
  application: Application;
  onClose: () => void;
}

export function CloseOutDialog({ project, application: { id, person }, onClose }: Props) {
  const { t } = useTranslation();
  const { name } = person;
  const form = useApiForm(closeOutParticipant, {
    // No level is chosen beforehand, since the owner vouches for each one.
    initialValues: {
      feedback: '',
      skills: project.skills.map((skill) => ({ id: skill.id, name: skill.name, level: 0 })),
    },
    toInput: ({ feedback, skills }) => ({
      id,
      feedback,
      skills: skills.filter(({ level }) => level > 0),
    }),
    onSuccess() {
      confirmDone(t('projects.closeOut.done', { name }));
      onClose();
    },
  });
  const { fields } = form;
  const { skills } = fields.values;

  return (
    <FormDialog
      title={t('projects.closeOut.title', { name })}
      form={form}
      submitLabel={t('projects.closeOut.action')}
      onClose={onClose}
    >
      <Textarea
        label={t('projects.closeOut.feedback')}
        description={t('projects.closeOut.feedbackText')}
        autosize
        minRows={3}
        dir="auto"
        data-autofocus
        {...fields.getInputProps('feedback')}
      />
      <Input.Wrapper
        labelElement="div"
        label={t('projects.closeOut.skills')}
        description={t('projects.closeOut.skillsText')}
      >
        <Stack gap="xs" mt="xs">
          {skills.map((skill, index) => (
            <Group key={skill.id} justify="space-between" wrap="nowrap">
              <Text size="sm" dir="auto">
                {skill.name}
              </Text>
              <LevelSelect
                aria-label={skill.name}
                flex="none"
                noneLabel={t('projects.closeOut.notConfirmed')}
                value={skill.level}
                onChange={(level) => fields.replaceListItem('skills', index, { ...skill, level })}
              />
            </Group>
          ))}
        </Stack>
      </Input.Wrapper>
      <SkillPicker
        label={t('projects.closeOut.otherSkill')}
        error={fields.errors.skills}
        chosenIds={skills.map((skill) => skill.id)}
        onPick={(skill) =>
          fields.insertListItem('skills', { id: skill.id, name: skill.name, level: 1 })
        }
      />
    </FormDialog>
  );
}
