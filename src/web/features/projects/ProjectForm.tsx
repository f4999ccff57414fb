import { Button, Group } from '@mantine/core';
import { useSuspenseQuery } from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';
import { Link, useNavigate } from 'react-router';
import type { OutputOf } from '#contract/endpoint.ts';
import { createProject, getProjectRules, updateProject, type Project } from '#contract/projects.ts';
import { paths } from '#rules/paths.ts';
import { confirmDone, queryOf } from '#web/lib/queries.ts';
import { useApiForm } from '#web/lib/use-api-form.ts';
import { Form } from '#web/ui/Form.tsx';
import { afterSaving, UnsavedChanges } from '#web/ui/UnsavedChanges.tsx';
import { inputOf, valuesOf } from './project-values.ts';
import { ProjectFields } from './ProjectFields.tsx';

interface Props {
  /** What the form starts with. */
  start: Partial<Project>;
  /** The project that it changes, as it was when the form opened. */
  edited?: Project;
  duplicateOf?: number;
}

export function ProjectForm({ start, edited, duplicateOf }: Props) {
  const { t } = useTranslation();
  const navigate = useNavigate();
  const rules = useSuspenseQuery(queryOf(getProjectRules, {})).data;
  const isDraft = !edited || edited.status === 'draft';
  const isApplicationRequired = rules.isApplicationAlwaysRequired || start.isApplicationRequired;

  const form = useApiForm(edited ? updateProject : createProject, {
    initialValues: valuesOf({ ...start, isApplicationRequired }),
    toInput: (values, intent) => ({
      ...inputOf(values),
      ...(edited ? { id: edited.id, version: edited.version } : { duplicateOf }),
      status: intent === 'publish' ? ('published' as const) : undefined,
    }),
    async onSuccess(saved: OutputOf<typeof createProject>) {
      const isPublished = isDraft && saved.status === 'published';
      confirmDone(t(isPublished ? 'projects.done.publish' : 'common.saved'));
      await navigate(saved.mayManage ? paths.applicants(saved) : paths.ownedProjects, afterSaving);
    },
  });

  const actions = (
    <Group justify="flex-end">
      <Button
        component={Link}
        to={edited ? paths.applicants(edited) : paths.ownedProjects}
        variant="subtle"
        color="gray"
      >
        {t('common.cancel')}
      </Button>
      <Button type="submit" variant={isDraft ? 'default' : 'filled'} loading={form.isPending}>
        {t(isDraft ? 'projects.saveDraft' : 'common.saveChanges')}
      </Button>
      {isDraft && (
        <Button type="submit" value="publish" loading={form.isPending}>
          {t('projects.publish')}
        </Button>
      )}
    </Group>
  );
  return (
    <Form form={form} actions={actions}>
      <ProjectFields fields={form.fields} projectId={edited?.id} {...rules} />
      <UnsavedChanges isDirty={form.fields.isDirty()} />
    </Form>
  );
}
