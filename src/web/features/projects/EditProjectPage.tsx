import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { Project } from '#contract/projects.ts';
import { paths } from '#rules/paths.ts';
import { Page } from '#web/ui/Page.tsx';
import { WithProject } from './parts.tsx';
import { ProjectForm } from './ProjectForm.tsx';

export default function EditProjectPage() {
  return (
    <WithProject toManage>{(project) => <Edit key={project.id} project={project} />}</WithProject>
  );
}

function Edit(props: { project: Project }) {
  const { t } = useTranslation();
  // A later version must not be taken up unseen, or saving would overwrite it.
  const [project] = useState(props.project);
  return (
    <Page
      title={t('projects.editTitle')}
      back={{ to: paths.applicants(project), label: project.title }}
      isNarrow
    >
      <ProjectForm start={project} edited={project} />
    </Page>
  );
}
